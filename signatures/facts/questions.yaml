# How to ask for the one fact that a fix hangs on. What each command prints is read by environment.yaml.
torch:
  about: your torch
  about_the_build: which build of torch you have
  run: python -c "import torch; print('PyTorch version:', torch.__version__)"
python: &python
  about: your Python and system
  run: python -c "import platform, sys; print('Python version:', sys.version); print('Python platform:', platform.platform())"
platform: *python
gpu: &nvidia
  about: your GPU and its driver
  run: nvidia-smi
driver: *nvidia
backend:
  about: your GPU
  run: nvidia-smi
  otherwise: Without an NVIDIA GPU, say which one you have, if any.
cuda:
  about: your CUDA version
  run: [nvcc --version, nvidia-smi]
versions:
  about: what is installed
  run: python -m pip list
