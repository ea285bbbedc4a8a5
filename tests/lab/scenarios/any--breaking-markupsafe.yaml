python: '3.9'
setup:
- uv pip install cookiecutter==1.7.0 "jinja2<3"
fails: cookiecutter --version
known_fix:
- pip install markupsafe==2.0.1
