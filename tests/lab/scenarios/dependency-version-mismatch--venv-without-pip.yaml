setup: [pip install flask==2.0.3 && pip uninstall -y pip]
fails: python -c "import flask"
after: [python -m pip list]
