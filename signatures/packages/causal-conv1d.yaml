format: 1
name: causal-conv1d
source: Dao-AILab/causal-conv1d's setup.py
uses_torch: true
modules: [causal_conv1d, causal_conv1d_cuda]
check: import torch, causal_conv1d_cuda
install_guide: https://github.com/Dao-AILab/causal-conv1d
backends: [cuda, rocm]
jobs_variable: MAX_JOBS
rebuild:
  requirement: causal-conv1d
  env: {CAUSAL_CONV1D_FORCE_BUILD: "TRUE"}
  needs: [ninja, packaging, setuptools, wheel]
  options: [--no-build-isolation]
