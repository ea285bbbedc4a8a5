python: '3.12'
setup:
- printf '%s\n' PIL Unidecode==1.3.80 > requirements.txt
fails: pip install -r requirements.txt
goal: pip install -r requirements.txt && python -c "import PIL.Image, unidecode"
known_fix:
- sed -i -e s/^PIL$/Pillow/ -e s/Unidecode==1.3.80/Unidecode==1.3.8/ requirements.txt
