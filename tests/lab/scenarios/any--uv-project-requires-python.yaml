python: '3.12'
setup:
- uv pip uninstall pip
- printf '[project]\nname = "notes"\nversion = "0.1.0"\nrequires-python = ">=3.9"\ndependencies = []\n' > pyproject.toml
fails: uv add "ipython>=9"
goal: uv run --exact python -c "import IPython"
known_fix:
- sed -i 's/>=3.9/>=3.11/' pyproject.toml
- uv add "ipython>=9"
