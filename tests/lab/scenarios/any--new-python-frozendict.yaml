python: '3.11'
before:
- pip install frozendict==1.2
fails: python -c "from frozendict import frozendict"
known_fix:
- pip install --upgrade frozendict
