format: 1
name: cupy
title: CuPy
source: cupy/cupy's README, installation guide and list of variables, and its wheels
uses_torch: false
distributions:
  [cupy-cuda13x, cupy-cuda12x, cupy-cuda11x, cupy-cuda117, cupy-cuda116, cupy-cuda115, cupy-cuda114, cupy-cuda113,
   cupy-cuda112, cupy-cuda111, cupy-cuda110, cupy-cuda102, cupy-cuda101, cupy-cuda100, cupy-rocm-7-0, cupy-rocm-5-0,
   cupy-rocm-4-3, amd-cupy]
modules: [cupy, cupyx, cupy_backends]
# The CUDA libraries are loaded on first use.
gpu_check: import cupy; print(cupy.arange(2) + 1)
install_guide: https://docs.cupy.dev/en/stable/install.html
platforms: [linux, windows]
backends: [cuda, rocm]
unsupported:
  macos: CuPy needs an NVIDIA or AMD GPU under Linux or Windows. On a Mac, use NumPy in its place.
jobs_variable: CUPY_NUM_BUILD_JOBS
wheel_defaults: {platforms: [linux-x86_64, linux-aarch64, windows-x86_64]}
wheels:
  - {builds: [cu13], python: "3.9-3.14", requirement: cupy-cuda13x}
  - {builds: [cu12], python: "3.8-3.15", requirement: cupy-cuda12x}
  - {cuda: "11.2-11.9", python: "3.8-3.13", requirement: cupy-cuda11x}
  - {builds: [rocm7.0], python: "3.10-3.14", platforms: [linux-x86_64], requirement: cupy-rocm-7-0}
rebuild:
  requirement: cupy
  guide: https://docs.cupy.dev/en/stable/install.html
  cases:
    - {when: {backends: [rocm]}, env: {CUPY_INSTALL_USE_HIP: "1", ROCM_HOME: /opt/rocm}}
