machine: managers
setup: ['deactivate && rm -r .venv && poetry init -n --python ">=3.10,<4" && poetry env use 3.10']
index: false
fails: poetry add django==6.0
goal: poetry run python -c "import django"
sync: [poetry sync --no-root]
