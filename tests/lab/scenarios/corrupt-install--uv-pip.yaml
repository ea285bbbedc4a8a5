setup:
  - deactivate && uv venv --clear && . .venv/bin/activate
  - uv pip install bcrypt==4.2.0
  - truncate --size 40 .venv/lib/python3*/site-packages/bcrypt/_bcrypt*.so
before: [uv pip list]
fails: python -c "import bcrypt"
