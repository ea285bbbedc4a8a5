format: 1
name: mamba-ssm
source: state-spaces/mamba's setup.py, pyproject.toml and README
uses_torch: true
modules: [mamba_ssm, selective_scan_cuda]
check: import torch, selective_scan_cuda, mamba_ssm
install_guide: https://github.com/state-spaces/mamba#installation
backends: [cuda, rocm]
jobs_variable: MAX_JOBS
platforms: [linux]
rebuild:
  # It needs Triton 3.5, which came with torch 2.9.
  least: {python: "3.10", torch: "2.9"}
  requirement: mamba-ssm
  env: {MAMBA_FORCE_BUILD: "TRUE", MAMBA_KEEP_CUDA_BUILD: "TRUE"}
  needs: [ninja, packaging, setuptools, wheel]
  options: [--no-build-isolation]
  guide: https://github.com/state-spaces/mamba#installation
  cases:
    # The name says CUDA, but it keeps the compiled kernels on ROCm too.
    - {when: {backends: [rocm]}, env: {MAMBA_KEEP_CUDA_BUILD: "TRUE"}}
