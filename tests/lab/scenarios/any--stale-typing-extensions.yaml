python: '3.10'
setup:
- uv pip install typeguard==4.4.1
before:
- pip install typing-extensions==4.5.0
fails: python -c "from typeguard import typechecked"
known_fix:
- pip install --upgrade typing-extensions
