python: "3.12"
setup: [uv pip uninstall pip]
fails: uv pip install greenlet==1.1.3
goal: python -c "import greenlet"
