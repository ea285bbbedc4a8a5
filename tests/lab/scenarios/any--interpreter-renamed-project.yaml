python: '3.11'
setup:
- uv pip install pygments
- deactivate; cd ~ && mv project old-project && mv old-project/.venv ~/kept && rmdir old-project && mkdir project && cd project && mv ~/kept .venv && . .venv/bin/activate
- sed -i "1s|/project/|/old-project/|" .venv/bin/pygmentize .venv/bin/pip*
fails: pygmentize -V
known_fix:
- python -m pip install --force-reinstall pygments
