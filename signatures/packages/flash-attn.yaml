format: 1
name: flash-attn
source: Dao-AILab/flash-attention's setup.py and README, and its publish workflow at each tag
uses_torch: true
modules: [flash_attn, flash_attn_2_cuda, flash_attn_cuda]
check: import torch, flash_attn_2_cuda
namespaces: [flash]
operators: [flash_attn]
install_guide: https://github.com/Dao-AILab/flash-attention#installation-and-features
title: FlashAttention
backends: [cuda, rocm]
fallback: Turn FlashAttention off, and use PyTorch's own attention. In Transformers, that is `attn_implementation="sdpa"`.
unsupported:
  macos: FlashAttention needs an NVIDIA or AMD GPU. Use PyTorch's own attention; in Transformers, `attn_implementation="sdpa"`.
jobs_variable: MAX_JOBS
# No `platforms`: the README asks for Linux, but says that Windows might work.
min_capability: "8.0"
wheel_defaults:
  requirement: https://github.com/Dao-AILab/flash-attention/releases/download/v{version}/flash_attn-{version}+cu{cuda_major}torch{torch}cxx11abi{cxx11}-{python_tag}-{python_tag}-linux_x86_64.whl
  builds: [cu12]
  cxx11: [false, true]
wheels:
  # Added to the release later, outside the workflow; public projects install them by these addresses.
  - {version: 2.8.3, torch: "2.9-2.10", builds: [cu13], python: "3.12", cxx11: [true]}
  - {version: 2.8.1, torch: "2.10", python: "3.12-3.13", cxx11: [true]}
  - {version: 2.8.3, torch: "2.9", python: "3.12", cxx11: [true]}
  # For torch 2.6, each release's wheel holds only one ABI whatever its name says (the project's issues 1644 and 1783).
  - {version: 2.8.3, torch: "2.6-2.8", python: "3.9-3.13", cxx11: [true]}
  - {version: 2.7.4.post1, torch: "2.6", python: "3.9-3.13", cxx11: [false]}
  - {version: 2.7.4.post1, torch: "2.5", python: "3.9-3.13"}
  - {version: 2.7.4.post1, torch: "2.2-2.4", python: "3.9-3.12"}
  - {version: 2.7.3, torch: "2.2-2.5", builds: [cu11], python: "3.9-3.12"}
  - {version: 2.7.3, torch: "2.1", builds: [cu11, cu12], python: "3.9-3.11"}
  - version: 2.6.3
    torch: "2.0-2.4"
    builds: [cu11]
    python: "3.8-3.11"
    requirement: https://github.com/Dao-AILab/flash-attention/releases/download/v{version}/flash_attn-{version}+cu118torch{torch}cxx11abi{cxx11}-{python_tag}-{python_tag}-linux_x86_64.whl
  - version: 2.6.3
    torch: "2.1-2.4"
    python: "3.8"
    requirement: https://github.com/Dao-AILab/flash-attention/releases/download/v{version}/flash_attn-{version}+cu123torch{torch}cxx11abi{cxx11}-{python_tag}-{python_tag}-linux_x86_64.whl
rebuild:
  requirement: flash-attn
  # Without the first, setup.py downloads a release asset and compiles nothing.
  env: {FLASH_ATTENTION_FORCE_BUILD: "TRUE", MAX_JOBS: "4"}
  needs: [einops, ninja, packaging, psutil, setuptools, wheel]
  options: [--no-build-isolation]
  architectures_variable: FLASH_ATTN_CUDA_ARCHS
  architectures_style: "80;90"
  architectures_known: ["8.0", "9.0", "10.0", "12.0"]
  guide: https://github.com/Dao-AILab/flash-attention#installation-and-features
