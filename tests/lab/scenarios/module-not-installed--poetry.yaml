machine: managers
setup: ['deactivate && rm -r .venv && poetry init -n --python ">=3.11,<4" && poetry env use 3.11']
before: [poetry add six]
fails: poetry run python -c "import yaml"
sync: [poetry sync --no-root]
