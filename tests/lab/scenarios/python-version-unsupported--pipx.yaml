machine: managers
setup: [deactivate, export PIPX_DEFAULT_PYTHON=python3.9]
fails: pipx install django==5.1
goal: django-admin --version
sync: [pipx reinstall django]
