python: '3.12'
setup:
- printf '[tool.poetry]\npackage-mode = false\n\n[tool.poetry.dependencies]\npython = "^3.12"\nloguru = "^0.7"\n' > pyproject.toml
- poetry lock
- echo 'humanize = "^4.9"' >> pyproject.toml
fails: poetry install
goal: poetry install && poetry run python -c "import humanize, loguru"
known_fix:
- poetry lock
