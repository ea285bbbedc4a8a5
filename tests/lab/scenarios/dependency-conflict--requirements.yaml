setup: [printf '%s\n' requests==2.31.0 urllib3==1.20 > requirements.txt]
fails: pip install -r requirements.txt
