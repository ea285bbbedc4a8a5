python: '3.13'
setup:
- printf '%s\n' uvicorn==0.22.0 h11==0.14.0 httptools==0.5.0 > requirements.txt
fails: pip install -r requirements.txt
goal: pip install -r requirements.txt && python -c "import uvicorn, httptools"
known_fix:
- sed -i s/httptools==0.5.0/httptools==0.6.4/ requirements.txt
