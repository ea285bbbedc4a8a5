python: '3.11'
setup:
- uv pip install rich==13.3.1
- rm .venv/lib/python3.11/site-packages/rich-13.3.1.dist-info/RECORD
fails: pip install rich==13.9.4
goal: pip install rich==13.9.4 && python -c "import rich.console"
known_fix:
- rm -r .venv/lib/python3.11/site-packages/rich .venv/lib/python3.11/site-packages/rich-13.3.1.dist-info
- pip install rich==13.9.4
