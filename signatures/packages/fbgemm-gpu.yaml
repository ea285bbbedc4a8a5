format: 1
name: fbgemm-gpu
source: pytorch/FBGEMM's setup.py, release table, wheel workflows, and build and installation instructions
uses_torch: true
distributions: [fbgemm-gpu-cpu, fbgemm-gpu-nightly, fbgemm-gpu-nightly-cpu, fbgemm-gpu-rocm, fbgemm-gpu-nightly-rocm]
modules: [fbgemm_gpu, fbgemm_gpu_py, fbgemm_gpu_*]
# Older releases print the loader's error and carry on.
check: import torch, fbgemm_gpu; print(torch.ops.fbgemm.jagged_2d_to_dense)
namespaces: [fbgemm, fbgemm_gpu]
operators: [fbgemm]
library: fbgemm_gpu_py.so
install_guide: https://docs.pytorch.org/FBGEMM/fbgemm_gpu/development/InstallationInstructions.html
cpu_features: [AVX2]
platforms: [linux]
releases:
  table: fbgemm-gpu
  cpu_table: fbgemm-gpu-cpu
  pytorch_index:
    0.5.0: [cpu, cu118, cu121]
    0.6.0: [cpu, cu118, cu121]
    0.7.0: [cpu, cu118, cu121]
    0.8.0: [cpu, cu118, cu121, cu124]
    1.0.0: [cpu, cu118, cu121, cu124]
    1.1.0: [cpu, cu118, cu124, cu126, rocm6.1, rocm6.2.4]
    1.2.0: [cpu, cu118, cu126, cu128, rocm6.2.4, rocm6.3]
    1.3.0: [cpu, cu126, cu128, cu129, rocm6.3, rocm6.4]
    1.4.0: [cpu, cu126, cu128, rocm6.3, rocm6.4]
    1.5.0: [cpu, cu126, cu128, cu130, rocm7.0, rocm7.1]
    1.6.0: [cpu, cu126, cu128, cu130, rocm7.1]
    1.7.0: [cpu, cu126, cu130]
    1.8.0: [cpu, cu126, cu130]
rebuild:
  backends: [cuda, cpu]
  repository: https://github.com/pytorch/FBGEMM.git
  tag: v{version}
  recursive: true
  directory: fbgemm_gpu
  # Its requirements.txt holds setuptools at 78.1.1.
  needs: [cmake, ninja, jinja2, numpy, patchelf, pyyaml, scikit-build, setuptools<79, setuptools_git_versioning, tabulate]
  command: python setup.py install
  cpu_command:
    0.4-0.5: python setup.py install --cpu_only
    0.6-1.2: python setup.py install --package_variant=cpu
    1.3+: python setup.py install --build-variant=cpu
  # The variable of the same name outranks this flag, so the guide unsets it first.
  architectures_flag: -DTORCH_CUDA_ARCH_LIST
  guide: https://docs.pytorch.org/FBGEMM/fbgemm_gpu/development/BuildInstructions.html
