python: '3.12'
setup:
- uv venv -p 3.12 ~/poetry && uv pip install -p ~/poetry poetry
- mkdir ~/bin && ln -s ~/poetry/bin/poetry ~/bin && PATH=$PATH:~/bin:~/.local/bin
- poetry init --no-interaction --python ">=3.12,<4"
before:
- poetry add wtforms-components==0.10.4
fails: poetry run python -c "import wtforms_components"
goal: poetry install --no-root && poetry run python -c "import wtforms_components"
known_fix:
- poetry add "wtforms-components>=0.11"
