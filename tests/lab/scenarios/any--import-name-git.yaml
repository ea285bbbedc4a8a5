python: '3.12'
setup:
- printf "from git import Repo\n\nprint(Repo)\n" > changelog.py
- export GIT_PYTHON_REFRESH=quiet
before:
- python changelog.py
fails: pip install git
goal: python changelog.py
known_fix:
- pip install GitPython
