python: '3.11'
fails: pip install dateutil
goal: python -c "from dateutil import parser"
known_fix:
- pip install python-dateutil
