python: '3.12'
setup:
- uv pip uninstall pip
- uv init --bare --python 3.12
- uv add attrs
- sed -i 's/^dependencies = \[/dependencies = [\n    "structlog",/' pyproject.toml
fails: uv sync --locked
goal: uv sync --locked && uv run python -c "import structlog"
known_fix:
- uv lock
