machine: managers
setup: [deactivate && rm -r .venv && uv init --bare --python 3.12 && uv python pin 3.12]
fails: uv add greenlet==1.1.3
goal: uv run python -c "import greenlet"
sync: [uv sync]
