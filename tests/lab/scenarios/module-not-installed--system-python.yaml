setup: [deactivate && rm -r .venv]
before: [cat /etc/os-release]
fails: python3 -c "import yaml"
