setup:
  - deactivate && rm -r .venv && uv init --bare --python 3.11
  - uv add bcrypt==4.2.0
  - truncate --size 40 .venv/lib/python3*/site-packages/bcrypt/_bcrypt*.so
before: [uv sync]
fails: uv run python -c "import bcrypt"
sync: [uv sync]
