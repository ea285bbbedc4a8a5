setup: [printf '%s\n' six > requirements.txt]
before: [pip install -r requirements.txt]
fails: python -c "import yaml"
sync: [pip uninstall -y pyyaml, pip install -r requirements.txt]
