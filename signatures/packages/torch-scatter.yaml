format: 1
name: torch-scatter
source: The README, setup.py and building workflow of rusty1s/pytorch_scatter, and PyG's README
uses_torch: true
namespaces: [scatter]
operators: [torch_scatter]
library: _version_*.so
install_guide: https://github.com/rusty1s/pytorch_scatter#installation
jobs_variable: MAX_JOBS
wheel_defaults:
  requirement: "{name}"
  find_links: https://data.pyg.org/whl/torch-{torch}.0+{variant}.html
  platforms: [linux-x86_64, windows-x86_64]
wheels:
  - {torch: "2.12", builds: [cpu, cu126, cu130, cu132], python: "3.10-3.13"}
  - {torch: "2.9-2.11", builds: [cpu, cu126, cu128, cu130], python: "3.10-3.13"}
  - {torch: "2.8", builds: [cpu, cu126, cu128, cu129], python: "3.9-3.13"}
  - {torch: "2.7", builds: [cpu, cu118, cu126, cu128], python: "3.9-3.13"}
  - {torch: "2.6", builds: [cpu, cu118, cu124, cu126], python: "3.9-3.13"}
  - {torch: "2.4-2.5", builds: [cpu, cu118, cu121, cu124], python: "3.8-3.12"}
  - {torch: "2.2-2.3", builds: [cpu, cu118, cu121], python: "3.8-3.12"}
  - {torch: "2.1", builds: [cpu, cu118, cu121], python: "3.8-3.11"}
  - {torch: "2.0", builds: [cpu, cu117, cu118], python: "3.8-3.11"}
  - {torch: "1.13", builds: [cpu, cu116, cu117], python: "3.7-3.10"}
  - {torch: "1.12", builds: [cpu, cu102, cu113, cu116], python: "3.7-3.10"}
  - {torch: "1.11", builds: [cpu, cu102, cu113, cu115], python: "3.7-3.10"}
  - {torch: "2.7-2.12", builds: [cpu], platforms: [macos-aarch64]}
rebuild:
  requirement: torch-scatter
  needs: [ninja, setuptools, wheel]
  options: [--no-build-isolation]
  architectures_variable: TORCH_CUDA_ARCH_LIST
  guide: https://github.com/rusty1s/pytorch_scatter#from-source
