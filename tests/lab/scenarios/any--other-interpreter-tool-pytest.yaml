python: '3.12'
setup:
- uv tool install -p 3.11 pytest && PATH=$PATH:~/.local/bin
- printf 'from freezegun import freeze_time\n\n\n@freeze_time("2024-01-01")\ndef test_clock():\n    pass\n' > test_clock.py
before:
- pip install freezegun
fails: pytest
goal: pytest || python -m pytest
known_fix:
- pip install pytest
