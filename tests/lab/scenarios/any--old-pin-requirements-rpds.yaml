python: '3.13'
setup:
- printf "attrs==23.2.0\njsonschema==4.21.1\njsonschema-specifications==2023.12.1\nreferencing==0.33.0\nrpds-py==0.18.0\n" > requirements.txt
fails: pip install -r requirements.txt
goal: pip install -r requirements.txt && python -c "import jsonschema"
known_fix:
- sed -i s/rpds-py==0.18.0/rpds-py==0.20.0/ requirements.txt
