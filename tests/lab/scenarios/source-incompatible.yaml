machine: pythons
setup: [deactivate && python3.12 -m venv --clear --upgrade-deps .venv && . .venv/bin/activate]
fails: pip install greenlet==1.1.3
goal: python -c "import greenlet"
