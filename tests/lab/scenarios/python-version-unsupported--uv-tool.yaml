machine: managers
setup: [deactivate, export UV_PYTHON=3.9]
fails: uv tool install django==5.1
goal: django-admin --version
sync: [uv tool upgrade --reinstall django]
