python: '3.13'
fails: pip install "psycopg[binary]==3.1.12"
goal: python -c "import psycopg, psycopg_binary"
known_fix:
- pip install "psycopg[binary]==3.2.3"
