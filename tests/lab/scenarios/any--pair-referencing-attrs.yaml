python: '3.10'
setup:
- uv pip install jsonschema==4.23.0
- uv pip install attrs==21.4.0
fails: python -c "import jsonschema"
known_fix:
- pip install "attrs>=22.2"
