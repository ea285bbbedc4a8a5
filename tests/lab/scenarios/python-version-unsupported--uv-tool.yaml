machine: pythons
setup: [deactivate]
fails: UV_PYTHON=3.9 uv tool install django==5.1
goal: django-admin --version
sync: [uv tool upgrade --reinstall django]
