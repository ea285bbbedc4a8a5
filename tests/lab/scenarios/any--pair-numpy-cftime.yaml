python: '3.11'
before:
- pip install cftime==1.6.2
fails: python -c "import cftime"
known_fix:
- pip install --upgrade cftime
