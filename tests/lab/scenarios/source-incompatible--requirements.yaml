python: "3.12"
setup: [printf '%s\n' six greenlet==1.1.3 > requirements.txt]
fails: pip install -r requirements.txt
sync: [python -c "import greenlet"]
