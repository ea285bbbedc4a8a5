setup: [deactivate && uv venv --clear && . .venv/bin/activate]
before: [uv pip install six]
fails: python -c "import yaml"
