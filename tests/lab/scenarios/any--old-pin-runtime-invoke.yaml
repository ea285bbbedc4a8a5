python: '3.12'
before:
- pip install invoke==1.7.3
fails: invoke --version
known_fix:
- pip install --upgrade invoke
