machine: pythons
setup: [deactivate && python3.12 -m venv --clear --upgrade-deps .venv && . .venv/bin/activate]
fails: pip install numpy==1.24.4
goal: python -c "import numpy"
