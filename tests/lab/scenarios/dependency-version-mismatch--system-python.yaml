setup: [deactivate && rm -r .venv, pip install --user --break-system-packages flask==2.0.3]
before: [cat /etc/os-release]
fails: python3 -c "import flask"
