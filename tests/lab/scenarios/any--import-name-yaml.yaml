python: '3.12'
fails: pip install yaml
goal: 'python -c "import yaml; yaml.safe_load(''a: 1'')"'
known_fix:
- pip install pyyaml
