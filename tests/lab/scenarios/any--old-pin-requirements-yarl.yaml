python: '3.12'
setup:
- printf "idna==3.4\nmultidict==6.0.5\nvcrpy==4.2.1\nyarl==1.8.2\n" > requirements.txt
fails: python -m pip install -r requirements.txt
goal: pip install -r requirements.txt && python -c "import yarl, multidict, vcr"
known_fix:
- sed -i s/yarl==1.8.2/yarl==1.9.4/ requirements.txt
