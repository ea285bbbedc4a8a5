setup: [deactivate && rm -r .venv && uv init --bare --python 3.11, uv add urllib3==1.20]
fails: uv add requests==2.31.0
goal: uv run python -c "import requests"
sync: [uv sync]
