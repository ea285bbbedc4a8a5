format: 1
name: deepspeed
source: deepspeedai/DeepSpeed's installation guide
uses_torch: true
install_guide: https://www.deepspeed.ai/tutorials/advanced-install/
jobs_variable: MAX_JOBS
# Without DS_BUILD_OPS, each operator is compiled against the installed torch when it is first used.
rebuild:
  requirement: deepspeed
  needs: [ninja, setuptools, wheel]
  options: [--no-build-isolation]
  architectures_variable: TORCH_CUDA_ARCH_LIST
  guide: https://www.deepspeed.ai/tutorials/advanced-install/
