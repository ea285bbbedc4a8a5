machine: managers
setup: ['deactivate && rm -r .venv && poetry init -n --python ">=3.12,<4" && poetry env use 3.12']
fails: poetry add greenlet==1.1.3
goal: poetry run python -c "import greenlet"
sync: [poetry sync --no-root]
