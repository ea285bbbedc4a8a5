python: '3.11'
setup:
- printf "from websocket import create_connection\n\nprint(create_connection)\n" > ticker.py
before:
- pip install websocket
fails: python ticker.py
known_fix:
- pip uninstall -y websocket
- pip install websocket-client
