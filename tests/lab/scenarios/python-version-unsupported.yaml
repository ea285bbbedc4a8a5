machine: pythons
setup: [deactivate && python3.9 -m venv --clear --upgrade-deps .venv && . .venv/bin/activate]
index: false
fails: uv pip install django==5.1
