setup: [deactivate, echo 'import flask' > app.py, uv add --script app.py flask==2.0.3]
fails: uv run app.py
sync: [uv sync --script app.py]
