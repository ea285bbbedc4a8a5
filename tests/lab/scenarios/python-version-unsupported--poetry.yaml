machine: managers
setup: ['deactivate && rm -r .venv && poetry init -n --python ">=3.9,<4" && poetry env use 3.9']
fails: poetry add django==5.1
goal: poetry run python -c "import django"
sync: [poetry sync --no-root]
