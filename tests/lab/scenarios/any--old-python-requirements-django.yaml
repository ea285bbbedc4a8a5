python: '3.9'
setup:
- printf "Django==5.1.4\nwhitenoise==6.7.0\n" > requirements.txt
fails: pip install -r requirements.txt
goal: pip install -r requirements.txt && python -c "import django, whitenoise"
known_fix:
- sed -i s/Django==5.1.4/Django==4.2.17/ requirements.txt
