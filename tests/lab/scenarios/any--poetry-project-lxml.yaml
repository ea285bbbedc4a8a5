python: '3.11'
setup:
- poetry init --no-interaction --python ">=3.11,<4"
before:
- poetry add justext==3.0.0
fails: poetry run python -c "import justext"
goal: poetry sync --no-root && poetry run python -c "import justext"
known_fix:
- poetry add lxml-html-clean
