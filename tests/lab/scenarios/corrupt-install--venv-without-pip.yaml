also: [packaging-tools-incompatible]
setup:
  - uv pip install bcrypt==4.2.0 && uv pip uninstall pip
  - cp --remove-destination /dev/null .venv/lib/python3.11/site-packages/bcrypt/_bcrypt*.so
fails: python -c "import bcrypt"
after: [python -m pip list]
