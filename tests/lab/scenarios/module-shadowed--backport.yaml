setup: ["export PYTHONPATH=$PWD/.venv/lib/python3.11/site-packages"]
before: [uv pip install asyncio==3.4.3]
fails: python -c "import asyncio"
