python: '3.10'
setup:
- uv pip install sphinx==4.5.0
- mkdir docs
- printf '%s\n' 'project = "demo"' > docs/conf.py
- printf '%s\n' Demo ==== > docs/index.rst
fails: sphinx-build -q docs build
known_fix:
- pip install --upgrade sphinx
