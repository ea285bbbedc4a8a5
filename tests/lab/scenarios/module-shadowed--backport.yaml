setup: ["export PYTHONPATH=$PWD/.venv/lib/python3.11/site-packages"]
before: [uv pip install enum34==1.1.10]
fails: python -c "import re"
