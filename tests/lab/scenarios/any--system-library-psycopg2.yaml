python: '3.12'
fails: pip install psycopg2
goal: python -c "import psycopg2"
known_fix:
- pip install psycopg2-binary
