python: '3.12'
setup:
- 'uv pip install --python-version 3.10 --only-binary :all: --target vendor regex'
- export PYTHONPATH=$PWD/vendor
fails: python -c "import regex"
known_fix:
- pip install --upgrade --target vendor regex
