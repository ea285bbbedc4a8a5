python: '3.12'
setup:
- printf '%s\n' rich==12.6.0 > constraints.txt
fails: pip install -c constraints.txt textual==0.89.1
goal: python -c "import textual.app" && pip check
known_fix:
- sed -i s/rich==12.6.0/rich==13.9.4/ constraints.txt && pip install -c constraints.txt textual==0.89.1
