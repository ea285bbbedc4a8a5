format: 1
name: vllm
source: Its wheels and its installation guide
uses_torch: true
modules: [vllm, vllm_flash_attn, _vllm_fa2_C, _vllm_fa3_C, _moe_C*, _flashmla_*, cumem_allocator]
# The package alone loads no kernels.
check: from vllm import LLM
namespaces: [vllm]
operators: [vllm, _C, _C_cache_ops, _moe_C]
library: _C*.so
install_guide: https://docs.vllm.ai/en/latest/getting_started/installation.html
title: vLLM
unsupported: {windows: vLLM does not run on Windows itself. Install it in WSL 2 or on Linux.}
jobs_variable: MAX_JOBS
pins_torch: true
application: true
platforms: [linux, macos]
known_bad:
  - {versions: 0.2.1, why: This release was withdrawn for a bug in tensor parallelism., source: Its yanked mark on the index}
releases: {table: vllm}
rebuild:
  backends: [cuda]
  repository: https://github.com/vllm-project/vllm.git
  env: {MAX_JOBS: "4"}
  prepare: [python use_existing_torch.py]
  requirements_file: requirements/build/cuda.txt
  options: [--no-build-isolation]
  with_dependencies: true
  architectures_variable: TORCH_CUDA_ARCH_LIST
  guide: https://docs.vllm.ai/en/latest/getting_started/installation/gpu/index.html#build-wheel-from-source
