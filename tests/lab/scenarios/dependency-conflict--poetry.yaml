machine: managers
setup:
  - deactivate && rm -r .venv && poetry init -n --python ">=3.11,<4" && poetry env use 3.11
  - poetry add werkzeug==2.3.8
fails: poetry add flask==3.0.3
goal: poetry run python -c "import flask"
sync: [poetry sync --no-root]
