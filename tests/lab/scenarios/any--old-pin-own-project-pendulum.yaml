python: '3.12'
setup:
- mkdir shifts && echo 'import pendulum' > shifts/__init__.py
- printf '[build-system]\nrequires = ["setuptools"]\nbuild-backend = "setuptools.build_meta"\n\n[project]\nname = "shifts"\nversion = "0.1.0"\ndynamic = ["dependencies"]\n\n[tool.setuptools.dynamic]\ndependencies = {file = ["requirements.txt"]}\n' > pyproject.toml
- printf 'pendulum>=2.1,<3\ncolorama\n' > requirements.txt
fails: pip install -e .
goal: pip install -e . && python -c "import shifts, pendulum; pendulum.now('UTC')"
known_fix:
- sed -i 's/pendulum.*/pendulum>=3/' requirements.txt
