format: 1
title: NVIDIA's kernel module and its libraries are different versions
source: >-
  The error strings of the CUDA runtime and nvidia-ml-py; other tools' messages as users quote them
explains: [extension-not-loaded, driver-missing, driver-too-old]

patterns:
  - id: nvml
    regex: >-
      Driver ?/ ?library (version )?mismatch( NVML library version:? (?P<library>\d+\.\d+))?|LibRmVersionMismatch|RM has detected an
      NVML/RM version mismatch|NVRM:? API mismatch|kernel version (?P<kernel>[\d.]+) does not match DSO version (?P<library>\d[\d.]*\d)
    confidence: high
    examples: ["Failed to initialize NVML: Driver/library version mismatch\nNVML library version: 550.120"]
    counterexamples: ["kernel version seems to match DSO: 550.54.14"]

  - id: cuda
    regex: unsupported display driver ?/ ?cuda driver combination|CUDA_ERROR_SYSTEM_DRIVER_MISMATCH|cudaErrorSystemDriverMismatch
    confidence: high
    examples: ["RuntimeError: Error 803: system has unsupported display driver / cuda driver combination"]
    counterexamples: ["RuntimeError: Error 802: system not yet initialized"]

  # With a working nvidia-smi or in a container, the same words mean an old driver.
  - id: forward
    regex: forward compatibility was attempted on non supported HW|COMPAT_NOT_SUPPORTED_ON_DEVICE|cudaErrorCompatNotSupportedOnDevice
    when: not (env.container or env.driver)
    examples: ["RuntimeError: Error 804: forward compatibility was attempted on non supported HW"]
    counterexamples: ["Nvidia driver version: 525.147.05\nRuntimeError: Error 804: forward compatibility was attempted on non supported HW"]

let:
  shadowed: pattern == "cuda" and (env.container or env.driver)

diagnosis:
  - {when: shadowed, say: "Another `libcuda.so.1` is loaded ahead of the driver's own, most often the one in `/usr/local/cuda/compat`."}
  - The running module is {{ kernel }} and the libraries are {{ library }}. That happens when the driver is updated without a reboot.
  - That happens when the driver is updated, often automatically, while the old module stays loaded. Your Python packages are not at fault.

remedies:
  - when: shadowed
    say: "Put the driver's own folders first on the loader's path:"
    set_env: {LD_LIBRARY_PATH: "/usr/lib/{{ env.arch or 'x86_64' }}-linux-gnu:/usr/lib64:/usr/local/nvidia/lib64:$LD_LIBRARY_PATH"}
    check: python -c "import ctypes; assert ctypes.CDLL('libcuda.so.1').cuInit(0) == 0"
    examples: ["Nvidia driver version: 580.65.06\nRuntimeError: Error 803: system has unsupported display driver / cuda driver combination"]
  - say:
      - when: env.container
        say: Reboot the host. If the error stays, remove the NVIDIA driver packages from the image, because a container must use the host's.
      - Reboot the machine. If the error stays, parts of two driver versions are probably installed, so reinstall the driver from one source.
    check: {run: nvidia-smi, say: should list the GPU.}
