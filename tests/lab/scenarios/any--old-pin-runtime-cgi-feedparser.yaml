python: '3.13'
setup:
- uv pip install feedparser==6.0.10
fails: python -c "import feedparser"
known_fix:
- pip install --upgrade feedparser
