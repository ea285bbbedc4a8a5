python: '3.12'
setup:
- uv pip uninstall pip
- printf '[project]\nname = "shop"\nversion = "0.1.0"\nrequires-python = ">=3.10"\ndependencies = ["greenlet==2.0.1", "six"]\n' > pyproject.toml
fails: uv sync
goal: uv sync && uv run python -c "import greenlet, six"
known_fix:
- uv add "greenlet>=3"
