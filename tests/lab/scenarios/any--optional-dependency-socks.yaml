python: '3.12'
setup:
- uv pip install requests
- printf 'from requests.adapters import HTTPAdapter\n\nHTTPAdapter().proxy_manager_for("socks5://localhost:9050")\n' > client.py
fails: python client.py
known_fix:
- pip install "requests[socks]"
