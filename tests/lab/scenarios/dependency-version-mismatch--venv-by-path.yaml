setup: [uv venv ~/app && uv pip install --python ~/app pip]
before: [~/app/bin/pip install flask==2.0.3]
fails: ~/app/bin/python -c "import flask"
