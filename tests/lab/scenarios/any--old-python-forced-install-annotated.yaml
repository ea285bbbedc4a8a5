python: '3.8'
setup:
- pip install --ignore-requires-python markdown-it-py==4.0.0
fails: python -c "import markdown_it"
known_fix:
- pip install "markdown-it-py<4"
