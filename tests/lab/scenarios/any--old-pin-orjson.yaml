python: '3.14'
fails: uv pip install orjson==3.9.15
goal: python -c "import orjson"
known_fix:
- uv pip install "orjson>=3.11.1"
