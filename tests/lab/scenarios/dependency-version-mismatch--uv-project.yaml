setup: [deactivate && rm -r .venv && uv init --bare --python 3.11]
before: [uv add flask==2.0.3]
fails: uv run python -c "import flask"
sync: [uv sync]
