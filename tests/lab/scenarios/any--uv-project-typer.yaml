python: '3.12'
setup:
- uv pip uninstall pip
- uv init --bare --python 3.12
- printf 'import typer\n\n\ndef main(name):\n    print(name)\n\n\ntyper.run(main)\n' > cli.py
before:
- uv add typer==0.12.5
fails: uv run cli.py --help
goal: uv sync && uv run cli.py --help
known_fix:
- uv add "click<8.2"
