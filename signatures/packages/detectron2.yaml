format: 1
name: detectron2
source: facebookresearch/detectron2's INSTALL.md and setup.py
uses_torch: true
on_default_index: false
check: import torch, detectron2._C
namespaces: [detectron2]
operators: [detectron2]
library: _C*.so
install_guide: https://detectron2.readthedocs.io/tutorials/install.html
jobs_variable: MAX_JOBS
rebuild:
  requirement: git+https://github.com/facebookresearch/detectron2.git
  # Its model zoo imports pkg_resources, which setuptools 82 removed.
  needs: [ninja, setuptools<82, wheel]
  options: [--no-build-isolation]
  architectures_variable: TORCH_CUDA_ARCH_LIST
  guide: https://detectron2.readthedocs.io/tutorials/install.html
