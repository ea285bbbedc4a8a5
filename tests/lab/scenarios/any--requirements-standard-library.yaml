python: '3.12'
setup:
- printf '%s\n' tinydb sqlite3 schedule > requirements.txt
fails: pip install -r requirements.txt
goal: pip install -r requirements.txt && python -c "import tinydb, schedule"
known_fix:
- sed -i /sqlite3/d requirements.txt
