format: 1
name: acme-ops
modules: [acme_ops, acme_ops_cuda]
check: import torch, acme_ops_cuda
namespaces: [acme]
operators: [acme]
library: _C*.so
install_guide: https://acme.example/install
known_bad:
  - {versions: 1.2.1, why: The wheel lacks its CUDA library., source: CHANGELOG.md}
wheels:
  - {version: 1.2.0, torch: "2.6", builds: [cu12], python: "3.9-3.13"}
  - {version: 1.1.0, torch: "2.5", builds: [cu118, cu124], index: "https://wheels.acme.example/{variant}"}
rebuild:
  requirement: acme-ops
  options: [--no-build-isolation, --no-cache-dir, --force-reinstall, --no-deps]
  architectures_variable: TORCH_CUDA_ARCH_LIST
