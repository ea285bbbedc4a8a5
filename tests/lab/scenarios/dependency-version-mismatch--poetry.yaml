machine: managers
setup: ['deactivate && rm -r .venv && poetry init -n --python ">=3.11,<4" && poetry env use 3.11']
before: [poetry add flask==2.0.3]
fails: poetry run python -c "import flask"
sync: [poetry sync --no-root]
