machine: torch
setup:
- uv pip install numpy packaging pyDeprecate==0.3.2 lightning-utilities
before:
- pip install torchmetrics==0.7.3
fails: python -c "import torchmetrics"
known_fix:
- pip install --upgrade torchmetrics
