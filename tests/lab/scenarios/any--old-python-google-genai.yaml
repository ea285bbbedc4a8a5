python: '3.8'
fails: pip install google-genai
goal: python -c "from google import genai; genai.Client"
known_fix:
- deactivate
- rm -r .venv
- python3.12 -m venv .venv
- . .venv/bin/activate
- pip install google-genai
