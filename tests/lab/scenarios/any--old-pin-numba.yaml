python: '3.12'
fails: pip install numba==0.57.1
goal: python -c "import numba"
known_fix:
- uv pip install numba==0.60.0
