python: '3.9'
before:
- python --version
fails: pip install mcp
goal: python -c "import mcp"
known_fix:
- deactivate; uv venv --clear --seed -p python3.12 .venv && . .venv/bin/activate
- uv pip install mcp
