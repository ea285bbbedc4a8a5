python: '3.11'
fails: pip install PyYAML==5.4.1
goal: python -c "import yaml; yaml.safe_load('[]')"
known_fix:
- pip install PyYAML==6.0.2
