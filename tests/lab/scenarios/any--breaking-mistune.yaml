python: '3.9'
setup:
- uv pip install m2r==0.2.1 "docutils<0.19"
before:
- pip list
fails: python -c "import m2r"
known_fix:
- pip install "mistune<2"
