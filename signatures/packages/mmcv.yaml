format: 1
name: mmcv
source: open-mmlab/mmcv's setup.py and build guide
uses_torch: true
distributions: [mmcv-full, mmcv-lite]
check: import torch, mmcv._ext
library: _ext*.so
install_guide: https://mmcv.readthedocs.io/en/latest/get_started/installation.html
jobs_variable: MAX_JOBS
rebuild:
  requirement: mmcv
  # Projects built on it accept only a narrow range of its versions.
  keep_version: true
  # setup.py imports pkg_resources, which setuptools 82 removed.
  needs: [ninja, psutil, setuptools<82, wheel]
  options: [--no-build-isolation]
  architectures_variable: TORCH_CUDA_ARCH_LIST
  guide: https://mmcv.readthedocs.io/en/latest/get_started/build.html
  cases:
    # In 1.x, the distribution with the compiled operators is mmcv-full. mmcv 2 has another API.
    - {when: {distribution: mmcv-full}, requirement: mmcv-full, env: &ops {MMCV_WITH_OPS: "1"}}
    - {when: {versions: "0-1"}, requirement: mmcv-full, env: *ops}
    # These releases compile as C++14, and torch's headers need C++17 from 2.1 on.
    - {when: {versions: "0-1.7.1", torch: "2.1+"}, requirement: mmcv-full==1.7.2}
    - {when: {versions: "2.0", torch: "2.1+"}, requirement: mmcv==2.1.0}
