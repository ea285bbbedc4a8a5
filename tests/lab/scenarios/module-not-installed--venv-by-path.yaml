setup: [uv venv ~/app && uv pip install --python ~/app pip]
fails: ~/app/bin/python -c "import yaml"
