format: 1
name: pytorch3d
source: facebookresearch/pytorch3d's INSTALL.md and setup.py
uses_torch: true
# The default index holds only old wheels for macOS.
on_default_index: false
check: import torch, pytorch3d._C
library: _C*.so
install_guide: https://github.com/facebookresearch/pytorch3d/blob/main/INSTALL.md
jobs_variable: MAX_JOBS
rebuild:
  requirement: git+https://github.com/facebookresearch/pytorch3d.git@stable
  needs: [iopath, ninja, setuptools, wheel]
  options: [--no-build-isolation]
  architectures_variable: TORCH_CUDA_ARCH_LIST
  guide: https://github.com/facebookresearch/pytorch3d/blob/main/INSTALL.md
