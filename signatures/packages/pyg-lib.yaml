format: 1
name: pyg-lib
source: The READMEs of pyg-team/pyg-lib and PyG
uses_torch: true
on_default_index: false
modules: [pyg_lib, libpyg]
namespaces: [pyg]
operators: [pyg]
library: libpyg*.so
install_guide: https://github.com/pyg-team/pyg-lib#installation
wheel_defaults:
  requirement: "{name}"
  find_links: https://data.pyg.org/whl/torch-{torch}.0+{variant}.html
  platforms: [linux-x86_64, windows-x86_64]
wheels:
  - {torch: "2.12-2.13", builds: [cpu, cu126, cu130, cu132], python: "3.10-3.14"}
  - {torch: "2.11", builds: [cpu, cu126, cu128, cu130], python: "3.10-3.14"}
  - {torch: "2.9-2.10", builds: [cpu, cu126, cu128, cu130], python: "3.10-3.13"}
  - {torch: "2.8", builds: [cpu, cu126, cu128, cu129], python: "3.9-3.13"}
  - {torch: "2.7", builds: [cpu, cu118, cu126, cu128], python: "3.9-3.13"}
  - {torch: "2.6", builds: [cpu, cu118, cu124, cu126], python: "3.9-3.13"}
  - {torch: "2.4-2.5", builds: [cpu, cu118, cu121, cu124], python: "3.8-3.12"}
  - {torch: "2.2-2.3", builds: [cpu, cu118, cu121], python: "3.8-3.12"}
  - {torch: "2.1", builds: [cpu, cu118, cu121], python: "3.8-3.11", platforms: [linux-x86_64]}
  - {torch: "2.0", builds: [cpu, cu117, cu118], python: "3.8-3.11", platforms: [linux-x86_64]}
  - {torch: "2.7-2.13", builds: [cpu], platforms: [macos-aarch64]}
rebuild:
  least: {python: "3.10"}
  requirement: git+https://github.com/pyg-team/pyg-lib.git
  needs: [cmake, ninja, setuptools, wheel]
  options: [--no-build-isolation]
  architectures_variable: TORCH_CUDA_ARCH_LIST
  guide: https://github.com/pyg-team/pyg-lib#from-source
