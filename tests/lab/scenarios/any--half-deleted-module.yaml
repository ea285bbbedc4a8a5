python: '3.12'
setup:
- uv pip install certifi geopy
- rm .venv/lib/python3.12/site-packages/certifi/core.py
- printf 'import certifi\nfrom geopy.geocoders import Nominatim\n\nprint(certifi.where())\n' > geocode.py
before:
- pip install certifi
fails: python geocode.py
known_fix:
- pip install --force-reinstall certifi
