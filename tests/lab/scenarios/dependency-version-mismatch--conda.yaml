machine: conda
before: [conda install --yes --quiet flask=2.0.3 "werkzeug>=3"]
fails: python -c "import flask"
sync: [conda install --yes --quiet six]
