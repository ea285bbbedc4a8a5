python: '3.13'
fails: uv pip install watchfiles==0.21.0
goal: python -c "from watchfiles import watch"
known_fix:
- uv pip install watchfiles==0.24.0
