python: '3.11'
before:
- pip install slugify
fails: python -c "from slugify import slugify; print(slugify('A b'))"
known_fix:
- pip uninstall -y slugify
- pip install python-slugify
