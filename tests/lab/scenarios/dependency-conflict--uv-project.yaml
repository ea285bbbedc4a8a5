setup: [deactivate && rm -r .venv && uv init --bare --python 3.11, uv add werkzeug==2.3.8]
fails: uv add flask==3.0.3
goal: uv run python -c "import flask"
sync: [uv sync]
