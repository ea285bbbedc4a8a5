python: '3.8'
setup:
- uv pip install yfinance==0.2.40 multitasking==0.0.12
before:
- python --version
fails: python -c "import yfinance"
known_fix:
- pip install multitasking==0.0.11
