python: '3.11'
setup:
- printf "flake8==5.0.4\nautopep8==2.0.4\nisort==5.12.0\n" > requirements.txt
fails: pip install -r requirements.txt
goal: uv pip install -r requirements.txt && python -c "import flake8, pycodestyle, isort" && pip show autopep8
known_fix:
- sed -i s/flake8==5.0.4/flake8==6.1.0/ requirements.txt
