format: 1
title: NVIDIA's driver is not installed, or is not visible here
source: >-
  c10/cuda/CUDAFunctions.cpp; the error strings of the CUDA runtime, nvidia-ml-py, Triton and Numba; NVIDIA's Container
  Toolkit guide; runs on a machine without a driver; other tools' messages as users quote them
explains: [extension-not-loaded, system-library-missing, windows-dll-missing]

patterns:
  - id: library
    regex: >-
      (?P<library>lib(cuda|nvidia-ml|nvcuvid|nvidia-encode)\.so(\.1)?)'(:? can ?not (open|be found)|:? (无法打开|Ne peut ouvrir|Kann die Shared)| => not found)|(?P<library>libcuda\.so\.1|libnvidia-ml\.so(\.1)?|nvcuda\.dll|nvml\.dll)'
      (is |was )?(not found|missing)|(Could(n't| not)|Can ?not|Can't|Unable to|Failed to|Error) (load(ing)?|find|open|dlopen)( (dynamic |shared )?library| module)?
      '(?P<library>libcuda\.so\.1|libnvidia-ml\.so(\.1)?|nvcuda\.dll|nvml\.dll)|(找不到|缺少) ?'(?P<library>libcuda\.so\.1|nvcuda\.dll)|(Import|OS)Error:?
      (?P<library>libcuda\.so\.1)(?![\w.:])
    literals: [libcuda, libnvidia, libnvcuvid, nvcuda, nvml.dll]
    confidence: high
    examples:
      - "ImportError: libcuda.so.1: cannot open shared object file: No such file or directory"
      - "ImportError: Could not find 'nvcuda.dll'. TensorFlow requires that this DLL be installed"
    counterexamples: ["ImportError: libcudart.so.12: cannot open shared object file: No such file or directory"]

  - id: said
    regex: >-
      Found no NVIDIA driver|NVML Shared Library Not Found|NVMLError_(LibraryNotFound|DriverNotLoaded)|CUDA driver
      library cannot be found|NVIDIA Driver was not detected|nvml error:? driver not loaded|Failed to initialize NVML:?
      Driver Not Loaded
    confidence: high
    examples: ["RuntimeError: Found no NVIDIA driver on your system. Please check that you have an NVIDIA GPU"]
    counterexamples: ["RuntimeError: The NVIDIA driver on your system is too old (found version 11040)."]

  - id: not-loaded
    regex: couldn't communicate with the NVIDIA driver|kernel driver does not appear to be running on this host
    counts: subject
    examples: ["NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver."]
    counterexamples: ["NVIDIA-SMI 550.54.14   Driver Version: 550.54.14"]

  - id: docker
    regex: >-
      could not select device driver ('nvidia'|'\w*' with capabilities:? \[\[.{0,30}gpu)|unknown (or invalid )?runtime (name|specified):?
      nvidia|unresolvable CDI devices nvidia|failed to discover GPU vendor from CDI
    confidence: high
    examples:
      - 'docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].'
      - "docker: Error response from daemon: failed to discover GPU vendor from CDI: no known GPU vendor found"
    counterexamples: ["docker: Error response from daemon: pull access denied"]

  - id: stub
    regex: CUDA driver is a stub library|CUDA_ERROR_STUB_LIBRARY|cudaErrorStubLibrary
    confidence: high
    examples: ["RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 34: CUDA driver is a stub library"]
    counterexamples: ["-- Using the CUDA driver stub library"]

  # The runtime words an absent driver as an old one.
  - id: insufficient
    regex: driver (version )?is insufficient|cudaErrorInsufficientDriver
    when: not env.driver and (clue.no_smi or clue.no_gpu)
    confidence: high
    explains: [driver-too-old]
    examples: ["CUDA driver version is insufficient for CUDA runtime version\n$ nvidia-smi\nbash: nvidia-smi: command not found"]
    counterexamples: ["CUDA driver version is insufficient for CUDA runtime version"]

  # Triton words it so when the linker's cache has no driver at all.
  - id: triton
    regex: libcuda\.so cannot found!(\\n)? Please make sure GPU is set ?up
    when: not (env.driver or env.colab or env.gpus or clue.gpu_in_use)
    confidence: high
    explains: [libcuda-not-linkable]
    examples:
      - "AssertionError: libcuda.so cannot found!\nPlease make sure GPU is set up and then run \"/sbin/ldconfig\""
      - "AssertionError: libcuda.so cannot found!\nPlease make sure GPU is setup and then run \"/sbin/ldconfig\""
    counterexamples: ["Is CUDA available: True\nAssertionError: libcuda.so cannot found!\nPlease make sure GPU is set up"]

  - id: no-device
    regex: No CUDA GPUs are available|no CUDA-capable device is detected|CUDA_ERROR_NO_DEVICE|0 active drivers \(\[\]\)|Failed to infer device type|you might not have a CUDA gpu
    when: not env.driver and (clue.no_smi or clue.no_gpu) and env.variant != "cpu" and env.vendor != "amd"
    counts: subject
    consequence: true
    examples:
      - "RuntimeError: No CUDA GPUs are available\n$ nvidia-smi\nbash: nvidia-smi: command not found"
      - "RuntimeError: CUDA driver initialization failed, you might not have a CUDA gpu.\n$ nvidia-smi\nbash: nvidia-smi: command not found"
    counterexamples: ["RuntimeError: No CUDA GPUs are available"]

clues:
  no_smi: nvidia-smi'(:? (command )?not found| is not recognized)|command not found:? nvidia-smi|NVIDIA-SMI has failed
    (machine|server|host|node|instance|laptop)
  gpu_in_use: Is CUDA available:? True|_inductor|triton/runtime/(jit|autotuner)
  operator_error: _OpNamespace|No such operator
  apptainer: \b(Singularity|Apptainer)(>| (run|exec|shell)\b)
  gpus_passed: --gpus[ =]|runtime[=:] ?nvidia

data:
  passing_the_gpu:
    apptainer: Add `--nv` to your `apptainer` or `singularity` command, on a node that has a GPU.
    dockerfile: Move the step that imports or runs GPU code out of the Dockerfile, and run it in a container started with `--gpus all`.
    colab: Switch the notebook to a GPU runtime (on Colab, Runtime > Change runtime type).
    capabilities: Add `-e NVIDIA_DRIVER_CAPABILITIES=all` to your `docker run`, and make sure that the host has the driver and the NVIDIA Container Toolkit.
    docker: Add `--gpus all` to your `docker run`. The host needs the driver and the NVIDIA Container Toolkit; do not install a driver in the image.

let:
  name: package.module if package else none
  cpu_build: (name or culprit) | lookup(facts.cuda_libraries.cpu_builds)
  wants_cpu: clue.no_gpu or env.variant == "cpu"
  without_gpu: >
    "uninstall `" ~ cpu_build.gpu ~ "`, and install " ~ ("the same version of `" if package else "`") ~ cpu_build.cpu ~ "`"
    if cpu_build else "use a CPU build or the CPU device instead"
  place: >
    "apptainer" if clue.apptainer else "dockerfile" if env.dockerfile else "colab" if env.colab
    else ("capabilities" if clue.gpus_passed else "docker") if env.container else none

verdict:
  - {when: pattern == "docker", say: "Docker is not set up to give containers the GPU"}
  - {when: pattern == "stub", say: "The CUDA toolkit's stub is loaded in place of NVIDIA's driver"}
  - {when: pattern == "not-loaded", say: "NVIDIA's kernel driver is not running"}
  - {when: env.dockerfile, say: "NVIDIA's driver is not available while an image is built"}
  - {when: env.container, say: "The container cannot see NVIDIA's driver"}
  - {when: library and name, say: "`{{ name }}` needs NVIDIA's driver, which is not installed or not visible here"}
diagnosis:
  - {when: pattern == "docker", say: "That takes the NVIDIA Container Toolkit on the host, in addition to the driver."}
  - {when: pattern == "stub", say: "The `libcuda.so` in the toolkit's `stubs` folder is only for linking, and cannot run anything."}
  - {when: pattern == "not-loaded", say: "It is not installed, or was not built for the kernel that is running, as can happen after a kernel update."}
  - {when: pattern == "insufficient", say: "The CUDA runtime calls the driver \"insufficient\" also when there is none at all."}
  - "`{{ library }}` comes with the GPU driver, not with the CUDA toolkit or any Python package."
  - A CUDA build needs the GPU driver, which neither the CUDA toolkit nor any Python package provides.
notes:
  - {when: clue.operator_error, say: The missing-operator error follows from that.}

remedies:
  - when: pattern == "docker"
    say: "Install the NVIDIA Container Toolkit on the host, then register it (the restart stops running containers):"
    run: {default: [sudo nvidia-ctk runtime configure --runtime=docker, sudo systemctl restart docker]}
    check: {say: "`docker run --rm --gpus all ubuntu nvidia-smi`, on the host, should list the GPU."}
  - when: pattern == "stub"
    say: Take the `stubs` folder off `LD_LIBRARY_PATH`, together with any folder whose `libcuda.so.1` is a link into it.
    check: &driver_loads
      - {when: env.os == "windows", run: nvidia-smi, say: should list the GPU.}
      - python -c "import ctypes; assert ctypes.CDLL('libcuda.so.1').cuInit(0) == 0"
  - when: wants_cpu and package and (cpu_build or env.variant == "cpu")
    goal: {match_machine: {backend: '"cpu"'}}
    examples:
      - |
        PyTorch version: 2.8.0+cpu
          File "/env/lib/python3.11/site-packages/fbgemm_gpu/__init__.py", line 21, in <module>
        OSError: libnvidia-ml.so.1: cannot open shared object file: No such file or directory
  - when: clue.no_gpu or (wants_cpu and cpu_build)
    say: This build works only with an NVIDIA GPU. Without one, {{ without_gpu }}.
    check: {say: Run the command that failed again.}
    examples: ["This is a server without a GPU.\nRuntimeError: Found no NVIDIA driver on your system."]
  - when: place
    say: "{{ data.passing_the_gpu[place] }}"
    check: {say: "`nvidia-smi`, in the place where your program runs, should list the GPU."}
    examples: ["$ docker run --rm trainer:latest\nRuntimeError: Found no NVIDIA driver on your system."]
  - when: env.wsl
    say: "Install NVIDIA's driver in Windows, never inside WSL. WSL then provides it in this folder:"
    set_env: {LD_LIBRARY_PATH: "/usr/lib/wsl/lib:$LD_LIBRARY_PATH"}
    check: *driver_loads
    examples: ["I run Ubuntu in WSL2.\nImportError: libcuda.so.1: cannot open shared object file: No such file or directory"]
  - when: pattern in ("library", "said", "triton") and not clue.no_smi and env.os != "windows"
    say: "See whether the driver answers, in the place where the error occurs:"
    run: nvidia-smi
    then: |
      - If it lists a GPU, find the driver's library with `find /usr -name '{{ "libnvidia-ml" if line is like("nvidia-ml|NVML") else "libcuda" }}.so*' -not -path '*/stubs/*'`, and add its folder to `LD_LIBRARY_PATH`. If there is none, reinstall the driver with its compute libraries.
      - If it fails in a container, add `--gpus all` to `docker run`.
      - If it fails on a machine with an NVIDIA GPU, install the driver (on Ubuntu, `sudo ubuntu-drivers install`) and reboot.
      - If there is no NVIDIA GPU, {{ without_gpu }}.
  - say:
      - {when: env.os == "windows", say: "Install the current driver for your GPU from NVIDIA, and restart Windows."}
      - >
        Install NVIDIA's driver from your distribution (on Ubuntu, `sudo ubuntu-drivers install`) and reboot. In a
        container, install it on the host, and add `--gpus all` to `docker run`.
    then: If the machine has no NVIDIA GPU, {{ without_gpu }}.
    check: {run: nvidia-smi, say: should list the GPU.}
links:
  - url: https://docs.nvidia.com/datacenter/cloud-native/container-toolkit/latest/install-guide.html
    title: NVIDIA Container Toolkit
    when: env.container or pattern == "docker"
  - {url: "https://docs.nvidia.com/cuda/wsl-user-guide", title: CUDA on WSL, when: env.wsl and not env.container}
