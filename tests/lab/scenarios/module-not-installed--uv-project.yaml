setup: [deactivate && rm -r .venv && uv init --bare --python 3.11]
before: [uv add six]
fails: uv run python -c "import yaml"
sync: [uv sync]
