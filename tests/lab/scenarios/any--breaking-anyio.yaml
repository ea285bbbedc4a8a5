python: '3.10'
setup:
- uv pip install starlette==0.20.4 requests
- printf '%s\n' 'from starlette.applications import Starlette' 'from starlette.testclient import TestClient' '' 'with TestClient(Starlette()):' '    print("started")' > check.py
fails: python check.py
known_fix:
- pip install "anyio<4"
