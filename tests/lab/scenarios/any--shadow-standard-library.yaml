python: '3.12'
setup:
- printf 'SENDER = "reports"\n' > email.py
- printf 'import requests\n\nprint(requests.__version__)\n' > fetch.py
before:
- pip install requests
fails: python fetch.py
known_fix:
- mv email.py mail_settings.py
