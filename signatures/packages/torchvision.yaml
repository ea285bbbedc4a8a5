format: 1
name: torchvision
source: Its wheels, and the README of pytorch/vision
uses_torch: true
# Importing succeeds without the compiled operators in older releases.
check: import torch, torchvision; print(torch.ops.torchvision.nms)
namespaces: [vision]
operators: [torchvision, image]
library: _C*.so
install_guide: https://pytorch.org/get-started/locally/
jobs_variable: MAX_JOBS
pins_torch: true
known_bad:
  - versions: 0.11.0,0.15.0
    why: This release was withdrawn. It requires a build of torch that the default index does not hold.
    source: Its metadata, and its yanked mark on the index
releases: {table: torchvision, pytorch_index: every}
rebuild:
  repository: https://github.com/pytorch/vision.git
  tag: v{version}
  needs: [ninja, packaging, setuptools, wheel]
  options: [--no-build-isolation]
  architectures_variable: TORCH_CUDA_ARCH_LIST
  guide: https://github.com/pytorch/vision/blob/main/CONTRIBUTING.md#development-installation
  cases:
    # setup.py imports pkg_resources, which setuptools 82 removed.
    - {when: {versions: "0-0.25"}, needs: [setuptools<82]}
