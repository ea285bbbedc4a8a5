setup: [printf '%s\n' flask==2.0.3 werkzeug==3.0.1 > requirements.txt]
before: [pip install -r requirements.txt]
fails: python -c "import flask"
sync: [pip install -r requirements.txt]
