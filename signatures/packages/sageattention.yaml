format: 1
name: sageattention
title: SageAttention
source: thu-ml/SageAttention's README and setup.py
uses_torch: true
check: import torch, sageattention
install_guide: https://github.com/thu-ml/SageAttention#installation
backends: [cuda]
min_capability: "8.0"
jobs_variable: MAX_JOBS
fallback: Turn SageAttention off in the application, so that it uses PyTorch's own attention.
# No `wheels`: the default index stops at 1.0.6, an earlier design in Triton alone that lacks the compiled kernels.
rebuild:
  least: {python: "3.9", torch: "2.3"}
  requirement: git+https://github.com/thu-ml/SageAttention.git
  # setup.py's own default is 32 jobs.
  env: {MAX_JOBS: "4"}
  needs: [ninja, packaging, setuptools, wheel]
  options: [--no-build-isolation]
  architectures_variable: TORCH_CUDA_ARCH_LIST
  architectures_known: ["8.0", "8.6", "8.9", "9.0", "10.0", "12.0", "12.1"]
  guide: https://github.com/thu-ml/SageAttention#installation
