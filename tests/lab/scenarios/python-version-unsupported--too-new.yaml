machine: pythons
setup: [deactivate && python3.12 -m venv --clear --upgrade-deps .venv && . .venv/bin/activate]
fails: pip install numba==0.57.1
goal: python -c "import numba"
