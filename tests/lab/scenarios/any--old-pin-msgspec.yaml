python: '3.13'
fails: pip install msgspec==0.18.6
goal: python -c "import msgspec.json"
known_fix:
- pip install msgspec==0.19.0
