setup: [deactivate && uv venv --clear && . .venv/bin/activate]
before: [uv pip install flask==2.0.3]
fails: python -c "import flask"
