format: 1
title: The GPU driver is older than this CUDA build needs
source: >-
  c10/cuda/CUDAFunctions.cpp; the CUDA runtime's error strings; the driver table in facts/cuda.yaml; other tools'
  messages as users quote them
explains: [extension-not-loaded]

patterns:
  - id: torch
    regex: NVIDIA driver on (your|my) system is too old( \(found version (?P<reported>\d{4,5})\))?|too old \(found version (?P<reported>\d{4,5})\)
    confidence: high
    examples: ["RuntimeError: The NVIDIA driver on your system is too old (found version 11040). Please update your GPU driver"]
    counterexamples: ["RuntimeError: Found no NVIDIA driver on your system."]

  - id: runtime
    regex: >-
      driver (version )?is insufficient|cudaErrorInsufficientDriver|CUDA_ERROR_INSUFFICIENT_DRIVER|API call is not supported
      in the installed CUDA driver|cudaErrorCallRequiresNewerDriver
    confidence: medium
    examples: ["CUDA error: CUDA driver version is insufficient for CUDA runtime version"]
    counterexamples: ["CUDA driver version is insufficient for CUDA runtime version\nbash: nvidia-smi: command not found"]

  - id: ptx
    regex: PTX was compiled with an unsupported toolchain|CUDA_ERROR_UNSUPPORTED_PTX_VERSION|cudaErrorUnsupportedPtxVersion
    confidence: high
    examples: ["RuntimeError: CUDA error: the provided PTX was compiled with an unsupported toolchain."]
    counterexamples: ["RuntimeError: CUDA error: a PTX JIT compilation failed"]

  - id: image
    regex: 'unsatisfied condition: cuda ?>= ?(?P<needs>\d+\.\d+)|This container was built for NVIDIA Driver Release [\d.]+ or later'
    confidence: high
    examples: ["nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.8, please update your driver to a newer version"]
    counterexamples: ["nvidia-container-cli: initialization error: nvml error: driver not loaded"]

  # An image falls back on its compatibility libraries when the host's driver is older, and GeForce cards refuse them.
  - id: forward
    regex: forward compatibility was attempted on non supported HW|COMPAT_NOT_SUPPORTED_ON_DEVICE|cudaErrorCompatNotSupportedOnDevice
    when: env.container or env.driver
    priority: 5
    examples: ["In a docker container:\nRuntimeError: Error 804: forward compatibility was attempted on non supported HW"]
    counterexamples: ["RuntimeError: Error 804: forward compatibility was attempted on non supported HW"]

  - id: symbol
    regex: undefined symbol:? '(?P<symbol>(cu|nvml)[A-Z]\w+)
    unless: referenced by|\bld(\.lld)?:|lld-link
    # Named after an extension, the symbol may instead be one that it was never linked with.
    when: symbol.provider == "nvml" or (symbol.provider == "cuda-driver" and (line is like("libcuda[.]so") or env.driver is below(525)))
    examples: ["AttributeError: /lib/x86_64-linux-gnu/libnvidia-ml.so.1: undefined symbol: nvmlDeviceGetComputeRunningProcesses_v3"]
    counterexamples: ["ImportError: /env/site-packages/ops/_C.so: undefined symbol: cudaMalloc"]

  - id: kernel-image
    regex: Triton Error \[CUDA\]:? device kernel image is invalid
    when: not env.driver or env.driver is below(525)
    examples: ["RuntimeError: Triton Error [CUDA]: device kernel image is invalid"]
    counterexamples: ["Nvidia driver version: 550.54.14\nRuntimeError: Triton Error [CUDA]: device kernel image is invalid"]

clues:
  nvidia_build: {regex: /opt/pytorch/pytorch/, within: 2}

let:
  supports: compat.driver_cuda(reported) or env.driver_cuda or compat.driver_cuda(env.driver)
  # Only a version above the driver's own can be the one that failed.
  built: '[needs, env.torch_cuda, env.toolkit] | select("above", supports or 0) | first'
  least: compat.min_driver(built, "windows" if env.wsl else env.os, pattern not in ("torch", "runtime") or built | major == supports | major)
  where: '" in Windows, not inside WSL," if env.wsl else " on the host" if env.container or clue.nvidia_build or pattern == "image" else ""'

verdict:
  - "Your GPU driver supports CUDA {{ supports }}, and this build needs CUDA {{ built }}"
  - {when: pattern == "torch", say: "Your GPU driver is too old for this PyTorch"}
  - {when: pattern == "runtime" and not env.driver, say: "The GPU driver is older than this CUDA build needs, or absent"}
diagnosis:
  - {when: pattern == "ptx", say: "The driver has to compile this package's GPU code, and cannot read code from a CUDA newer than its own."}
  - {when: pattern == "forward", say: "A newer copy of the driver's library, such as a CUDA image brings, was loaded to bridge the gap, and only data-centre GPUs allow that."}
  - {when: symbol, say: "The driver's library does not have `{{ symbol.short }}` yet."}
  - {when: not built, say: "It supports CUDA up to {{ supports }}, and installing another CUDA toolkit does not change that."}
  - The driver sets the newest CUDA that can run, and installing another CUDA toolkit does not change that.

remedies:
  # An older release of torch would cost more than a new driver.
  - when: pattern == "torch" and supports and not (env.nvidia_container or clue.nvidia_build)
    goal: {torch_for_machine: {driver_cuda: supports, same_release: env.torch is not none}}
    then:
      - To keep your present build, update the driver to {{ least }} or newer instead.
      - To keep your present build, update the driver instead.
  - say:
      - Update NVIDIA's driver{{ where }} to {{ least }} or newer, and reboot.
      - Update to NVIDIA's current driver{{ where }} and reboot.
    then:
      - If you cannot, use {{ "an image" if clue.nvidia_build or pattern in ("image", "forward") else "a build" }} for CUDA {{ supports }} or older.
    check:
      - {when: built, run: nvidia-smi, say: "should show CUDA Version {{ built }} or higher."}
      - {run: nvidia-smi, say: should show a CUDA Version at least as high as the one that the package was built for.}
