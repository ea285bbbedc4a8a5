python: '3.12'
setup:
- uv pip uninstall pip
- uv init --bare --python 3.12
- printf 'from apscheduler.schedulers.background import BackgroundScheduler\n\nprint(BackgroundScheduler)\n' > jobs.py
before:
- uv add apscheduler==3.9.1
fails: uv run jobs.py
goal: uv run --exact jobs.py
known_fix:
- uv add "apscheduler>=3.10.4"
