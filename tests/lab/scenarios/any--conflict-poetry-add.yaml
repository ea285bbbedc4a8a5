python: '3.12'
setup:
- poetry init --no-interaction --python ">=3.12,<4"
- poetry add pytest==7.4.4
fails: poetry add pytest-asyncio==0.24.0
goal: poetry sync --no-root && poetry run python -c "import pytest, pytest_asyncio"
known_fix:
- poetry add "pytest>=8.2,<9" pytest-asyncio==0.24.0
