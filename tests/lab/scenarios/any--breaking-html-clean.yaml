python: '3.11'
before:
- pip install newspaper3k
fails: python -c "from newspaper import Article"
known_fix:
- pip install lxml_html_clean
