python: '3.12'
setup:
- uv pip uninstall pip
- PATH=$PATH:~/.local/bin
before:
- uv tool install --python 3.12 supervisor==4.2.5
fails: supervisord --version
known_fix:
- uv tool install --python 3.12 "supervisor>=4.3"
