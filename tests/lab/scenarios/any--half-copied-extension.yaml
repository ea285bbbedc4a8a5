python: '3.12'
setup:
- uv pip install --link-mode copy jsonschema
- truncate -s 0 .venv/lib/python3.12/site-packages/rpds/*.so
fails: python -c "import jsonschema"
known_fix:
- pip install --force-reinstall rpds-py
