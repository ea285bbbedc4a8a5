python: '3.10'
fails: pip install omegaconf==2.0.6
goal: python -c "from omegaconf import OmegaConf"
known_fix:
- python -m pip install "pip<24.1"
- pip install omegaconf==2.0.6
