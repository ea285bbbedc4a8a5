python: '3.11'
setup:
- uv pip install pdfplumber==0.11.4
- pip install pdfminer
before:
- pip uninstall -y pdfminer
fails: python -c "import pdfplumber"
known_fix:
- pip install --force-reinstall --no-deps pdfminer.six==20231228
