python: '3.12'
setup:
- rm -r .venv/lib/python3.12/site-packages/pip/_vendor/packaging
fails: pip install humanize
goal: pip install humanize && python -c "import humanize"
known_fix:
- rm -r .venv/lib/python3.12/site-packages/pip .venv/lib/python3.12/site-packages/pip-*.dist-info
- python -m ensurepip --default-pip
