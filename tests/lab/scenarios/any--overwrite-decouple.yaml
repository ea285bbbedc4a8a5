python: '3.12'
before:
- pip install decouple
fails: python -c "from decouple import config"
known_fix:
- pip uninstall -y decouple
- pip install python-decouple
