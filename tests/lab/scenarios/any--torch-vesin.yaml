machine: torch
setup:
- uv pip install numpy vesin
- uv pip install --no-deps vesin-torch==0.3.7
before:
- pip list
fails: python -c "import vesin.torch"
goal: python -c "import torch; assert torch.__version__.startswith('2.13')" && { python -c "import vesin.torch" || python -c "import vesin_torch"; }
known_fix:
- pip install --upgrade vesin-torch
