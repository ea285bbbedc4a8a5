machine: managers
setup:
  - deactivate && rm -r .venv && poetry init -n --python ">=3.11,<4" && poetry env use 3.11
  - poetry add urllib3==1.20
fails: poetry add requests==2.31.0
goal: poetry run python -c "import requests"
sync: [poetry sync --no-root]
