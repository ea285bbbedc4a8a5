python: '3.10'
setup:
- uv pip install numpy
fails: pip install lap==0.4.0
goal: python -c "from lap import lapjv"
known_fix:
- pip install lap==0.5.12
