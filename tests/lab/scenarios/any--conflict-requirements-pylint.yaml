python: '3.11'
setup:
- printf "astroid==2.15.8\nisort==5.13.2\npylint==3.1.0\n" > requirements.txt
fails: pip install -r requirements.txt
goal: pip install -r requirements.txt && pylint --version
known_fix:
- sed -i s/astroid==2.15.8/astroid==3.1.0/ requirements.txt
