python: '3.11'
setup:
- uv pip install beautifulsoup4
- f=.venv/lib/python3.11/site-packages/soupsieve/css_match.py; rm $f; head -c 4096 /dev/zero > $f; unset f
fails: python -c "from bs4 import BeautifulSoup"
known_fix:
- pip install --force-reinstall soupsieve
