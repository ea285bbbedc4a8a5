python: '3.13'
fails: pip install shiboken6==6.5.2
goal: python -c "import shiboken6"
known_fix:
- pip install shiboken6==6.8.1
