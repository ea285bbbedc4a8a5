format: 1
name: mmcv
source: open-mmlab/mmcv's setup.py and build guide
uses_torch: true
distributions: [mmcv-full, mmcv-lite]
check: import torch, mmcv._ext
library: _ext*.so
install_guide: https://mmcv.readthedocs.io/en/latest/get_started/installation.html
rebuild:
  requirement: mmcv
  needs: [ninja, psutil, setuptools, wheel]
  options: [--no-build-isolation, --no-cache-dir, --force-reinstall, --no-deps]
  architectures_variable: TORCH_CUDA_ARCH_LIST
  guide: https://mmcv.readthedocs.io/en/latest/get_started/build.html
