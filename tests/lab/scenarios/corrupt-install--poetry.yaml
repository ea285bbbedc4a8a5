machine: managers
setup:
  - deactivate && rm -r .venv && poetry init -n --python ">=3.11,<4" && poetry env use 3.11
  - poetry add bcrypt==4.2.0
  - truncate --size 40 $(poetry env info --path)/lib/python3*/site-packages/bcrypt/_bcrypt*.so
before: [poetry sync --no-root]
fails: poetry run python -c "import bcrypt"
sync: [poetry sync --no-root]
