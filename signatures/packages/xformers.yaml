format: 1
name: xformers
source: facebookresearch/xformers's README and changelog, and its wheels workflow at each tag
uses_torch: true
# A failed load is only a warning at import.
check: import xformers._cpp_lib as lib; assert lib._cpp_library_load_exception is None
operators: [xformers]
library: _C.so
install_guide: https://github.com/facebookresearch/xformers#installing-xformers
title: xFormers
diagnostic_module: xformers.info
fallback: Turn xFormers off in the application, so that it uses PyTorch's own attention.
jobs_variable: MAX_JOBS
pins_torch: true
releases: {table: xformers}
# The builds that the default index's wheel cannot stand in for.
wheels:
  - {version: 0.0.35, torch: "2.10+", builds: [cu12], platforms: &both [linux-x86_64, windows-x86_64]}
  - {version: 0.0.35, torch: "2.10+", builds: [cu13], platforms: *both, index: &cu130 "https://download.pytorch.org/whl/cu130"}
  - {version: 0.0.33.post2, torch: 2.9.1, builds: [cu130], platforms: *both, index: *cu130}
  - {version: 0.0.33.post1, torch: 2.9.0, builds: [cu130], platforms: *both, index: *cu130}
  - {version: 0.0.29.post3, torch: 2.6.0, builds: [cu118, cu126], python: "3.9-3.12", index: &own "https://download.pytorch.org/whl/{variant}"}
  - {version: 0.0.29.post1, torch: 2.5.1, builds: [cu118], python: "3.9-3.12", index: *own}
  - {version: 0.0.28.post2, torch: 2.5.0, builds: [cu118], python: "3.9-3.12", index: *own}
  - {version: 0.0.28.post1, torch: 2.4.1, builds: [cu118], python: "3.8-3.12", index: *own}
  - {version: 0.0.27.post2, torch: 2.4.0, builds: [cu118], python: "3.8-3.12", index: *own}
  - {version: 0.0.27, torch: 2.3.1, builds: [cu118], python: "3.8-3.12", index: *own}
  - {version: 0.0.26.post1, torch: 2.3.0, builds: [cu118], python: "3.8-3.11", index: *own}
  - {version: 0.0.25.post1, torch: 2.2.2, builds: [cu118], python: "3.8-3.11", index: *own}
  - {version: 0.0.25, torch: 2.2.1, builds: [cu118], python: "3.8-3.11", index: *own}
  - {version: 0.0.24, torch: 2.2.0, builds: [cu118], python: "3.8-3.11", index: *own}
  - {version: 0.0.23.post1, torch: 2.1.2, builds: [cu118], python: "3.8-3.11", index: *own}
  - {version: 0.0.23, torch: 2.1.1, builds: [cu118], python: "3.8-3.11", index: *own}
  - {version: 0.0.22.post7, torch: 2.1.0, builds: [cu118], python: "3.8-3.11", index: *own}
rebuild:
  repository: https://github.com/facebookresearch/xformers.git
  tag: v{version}
  recursive: true
  needs: [ninja, numpy, setuptools, wheel]
  options: [--no-build-isolation]
  architectures_variable: TORCH_CUDA_ARCH_LIST
  guide: https://github.com/facebookresearch/xformers#installing-xformers
