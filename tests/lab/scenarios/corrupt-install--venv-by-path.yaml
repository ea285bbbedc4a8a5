setup:
  - uv venv ~/app && uv pip install --python ~/app pip bcrypt==4.2.0
  - truncate --size 40 ~/app/lib/python3*/site-packages/bcrypt/_bcrypt*.so
fails: ~/app/bin/python -c "import bcrypt"
