format: 1
title: The installed build has no kernels for this GPU
source: >-
  torch/cuda/__init__.py; the CUDA runtime's error strings; FlashInfer's GPU check; PyTorch's build matrix;
  torchruntime's ROCm overrides; other tools' messages as users quote them
explains: [extension-not-loaded]

patterns:
  - id: torch
    regex: >-
      ((?P<card>(NVIDIA|GeForce|Tesla|Quadro) [\w -]{1,50}?) )?with CUDA capability sm_(?P<sm>\d{2,3}) is not compatible|(sm_(?P<sm>\d{2,3})\)? )?is
      not compatible with the current PyTorch(?(sm)| installation)|Found GPU\d+ (?P<card>.{1,60}?) which is of (cuda|compute) capability (\(CC\)
      )?(?P<cc>\d+\.\d)|PyTorch no longer supports this GPU
    literals: [compatible with the current, cuda capability, compute capability, no longer supports this]
    confidence: high
    warning: true
    priority: 5
    examples:
      - "NVIDIA GeForce RTX 5080 with CUDA capability sm_120 is not compatible with the current PyTorch installation."
      - "UserWarning: Found GPU0 NVIDIA GeForce GTX 1060 which is of compute capability (CC) 6.1."
    counterexamples: ["Device 0: NVIDIA GeForce GTX 1060, compute capability 6.1"]

  - id: retold
    regex: \bsm_(?P<sm>8[069]|90|1[02]\d)\)?( GPUs?| architecture)? (is |are )?(not (yet )?(supported|compatible)|unsupported|incompatible)
    unless: nvcc|ptxas|nvrtc
    when: clue.torch and not installing and not package
    counts: subject
    consequence: true
    examples: ["My RTX 5090 fails: sm_120 is not supported by the installed PyTorch."]
    counterexamples: ["sm_120 is supported by the installed PyTorch."]

  - id: nvrtc
    regex: nvrtc:? error:? invalid value for --gpu-architecture
    when: not installing
    counts: subject
    examples: ["RuntimeError: nvrtc: error: invalid value for --gpu-architecture (-arch)"]
    counterexamples: ["nvrtc: error: failed to open libnvrtc-builtins.so.12.1"]

  - id: too-new
    regex: but your GPU has capability \(1\d, \d\) \(too new\)
    counts: subject
    examples: ["NotImplementedError: No operator found\nrequires device with capability <= (9, 0) but your GPU has capability (12, 0) (too new)"]
    counterexamples: ["requires device with capability > (8, 0) but your GPU has capability (7, 5) (too old)"]

  - id: no-kernel
    regex: no kernel image (is|available|for)\b|cudaErrorNoKernelImageForDevice|CUDA_ERROR_NO_BINARY_FOR_GPU|has no device code compatible with CUDA arch
    confidence: high
    examples: ["RuntimeError: CUDA error: no kernel image is available for execution on the device"]
    counterexamples: ["RuntimeError: CUDA error: an illegal memory access was encountered"]

  - id: invalid-function
    regex: invalid device function|cudaErrorInvalidDeviceFunction
    unless: \bHIP\b|ROCm
    when: env.vendor != "amd"
    counts: subject
    examples: ["RuntimeError: CUDA error: invalid device function"]
    counterexamples: ["RuntimeError: CUDA error: invalid device ordinal"]

  # cuBLAS and cuDNN fail so for many reasons, one being a GPU that is newer than they are.
  - id: library-fails
    regex: (CUBLAS|CUDNN)_STATUS_(EXECUTION_FAILED|ARCH_MISMATCH|MAPPING_ERROR)|the GPU program failed to execute
    when: >
      clue.torch_warned or env.torch_cuda | major is below(compat.first_cuda(env.capability) | major)
      or (line is like("THCBlas") and env.capability is at_least(8))
    consequence: true
    examples: ["torch==1.12.1+cu102 on an RTX 3090\nRuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED"]
    counterexamples: ["torch==1.12.1+cu113 on an RTX 3090\nRuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED"]

  - id: rocm
    regex: >-
      hipErrorNoBinaryForGpu|(HIP|ROCm) error:? invalid device function|hipErrorInvalidDeviceFunction|Cannot read
      .{0,200}TensileLibrary.{0,80} for GPU arch
    confidence: high
    examples: ["RuntimeError: HIP error: invalid device function"]
    counterexamples: ["RuntimeError: HIP error: out of memory"]

  - id: minimum
    regex: >-
      (?P<culprit>FlashAttention) only supports (?P<generation>Ampere|Turing) GPUs or newer|minimum required Cuda capability is
      (?P<least>\d+\.\d)|too old to be supported by the triton GPU compiler.{0,200}Capability >= (?P<least>\d+\.\d)|Triton only
      supports devices of CUDA Capability >= (?P<least>\d+\.\d)|FlashInfer requires GPUs with sm(?P<least_sm>\d\d) or higher
    counts: subject
    examples: ["RuntimeError: FlashAttention only supports Ampere GPUs or newer.", "RuntimeError: FlashInfer requires GPUs with sm75 or higher"]
    counterexamples: ["RuntimeError: FlashAttention only support fp16 and bf16 data type"]

  - id: framework
    regex: >-
      was not built with CUDA kernel binaries compatible with compute capability (?P<cc>\d+\.\d)|Mismatched GPU
      Architecture|but (the )?(installed |current )?Paddle.{0,40} (is )?compiled (for|with) arch
    counts: subject
    examples: ["TensorFlow was not built with CUDA kernel binaries compatible with compute capability 12.0."]
    counterexamples: ["Created device /device:GPU:0, compute capability: 8.6"]

  - id: module-for-each-gpu
    regex: Could not find compatible (?P<culprit>tinycudann) extension for compute capability (?P<sm>\d{2,3})
    counts: subject
    examples: ["OSError: Could not find compatible tinycudann extension for compute capability 75."]
    counterexamples: ["Building PyTorch extension for tiny-cuda-nn, compute capability 75"]

clues:
  refused: with CUDA capability sm_(?P<sm>\d{2,3}) is not compatible
  torch_warned: is not compatible with the current PyTorch|PyTorch no longer supports this GPU|which is of (cuda|compute) capability
  torch: {regex: '\btorch\b|pytorch|TORCH_USE_CUDA_DSA|CUDA_LAUNCH_BLOCKING|ComfyUI'}
  # A name in a list is a build's target, not the reporter's GPU.
  gfx: (?<!gfx\w{3,4}\W{1,4})\bgfx(?P<family>103|110)[1-9]\b(?!\W{1,4}gfx)
  small_rdna2: \bRX ?6[4-7][05]0

data:
  # By pattern, the package whose own check speaks.
  optional: {minimum: flash-attn, too-new: xformers}

let:
  sm: sm or clue.refused.sm
  capability: cc or (((sm | int) // 10) ~ "." ~ ((sm | int) % 10) if sm else env.capability)
  amd: pattern == "rocm" or env.vendor == "amd"
  # Where an extension's kernel fails, an unstated build of torch need not be the default one.
  has: compat.torch_architectures(env.torch, env.variant, env.arch) if env.variant or not (package and env.cuda) else none
  # A kernel runs on later GPUs of its own generation.
  torch_fits: has and capability and has | select("at_most", capability) | map("major") | select("eq", capability | major) | list
  # Without torch's version, only a GPU that many of its builds leave out points to torch.
  torch_lacks: >
    pattern in ("torch", "retold", "library-fails") or (pattern in ("no-kernel", "invalid-function") and capability and not torch_fits
    and (has or clue.torch_warned or (clue.torch and not package and (capability is at_least(10) or capability is below("7.5")))))
  minimum: >
    ((least_sm | int) // 10) ~ "." ~ ((least_sm | int) % 10) if least_sm
    else least or {"ampere":"8.0", "turing":"7.5"}[generation | lower] if least or generation else package.min_capability
  # Without a traceback, the reporter's install command still says what brought torch.
  pinning: package or (packages.by_name(env.building) if packages.by_name(env.building).application else none)
  brings_torch: pinning.pins_torch and pinning.name not in ("torchvision", "torchaudio")
  driver_lags: env.driver is below(compat.min_driver("13.0", env.os)) or env.driver_cuda is below(13)
  below_minimum: pattern == "minimum" or (not torch_lacks and capability is below(minimum))
  setting: >
    "TORCH_CUDA_ARCH_LIST=" ~ capability if clue.torch and pattern != "module-for-each-gpu"
    else ("TCNN" if pattern == "module-for-each-gpu" else "CMAKE") ~ "_CUDA_ARCHITECTURES=" ~ capability | replace(".", "")

verdict:
  - {when: pattern == "nvrtc", say: "This build's CUDA does not know your GPU"}
  - {when: pattern == "too-new", say: "This build of xFormers has no kernels for your GPU"}
  - {when: below_minimum, say: "Your GPU is older than this package supports"}
  - {when: torch_lacks, say: "Your PyTorch build has no kernels for your GPU"}
  - {when: torch_fits and package, say: "This build of `{{ package.module }}` has no kernels for your GPU"}
diagnosis:
  - {when: pattern == "nvrtc", say: "It compiles kernels while it runs, and its compiler, NVRTC, refuses your GPU's architecture."}
  - {when: amd, say: "ROCm code is compiled for particular GPU models, and yours is not among those of this build."}
  - {when: below_minimum, say: "It needs compute capability {{ minimum }} or higher, and your GPU has {{ capability }}."}
  - {when: below_minimum, say: "It needs compute capability {{ minimum }} or higher."}
  - when: torch_lacks and has and not torch_fits
    say: Your GPU has compute capability {{ capability }}, and torch `{{ env.torch }}` was compiled for {{ has | listing }}.
  - when: torch_fits and not torch_lacks
    say: Your GPU has compute capability {{ capability }}. torch `{{ env.torch }}` covers that, so the kernel that is missing is an extension's.
  - GPU code is compiled for particular generations, and yours (compute capability {{ capability }}) was left out.
  - GPU code is compiled for particular generations, and yours was left out.
notes:
  - {when: capability is at_least(10), say: "It needs a build for CUDA {{ compat.first_cuda(capability) }} or newer."}

remedies:
  - when: amd and (clue.gfx or clue.small_rdna2) and env.os != "windows"
    say: "Have ROCm use the kernels of the supported GPU of the same family:"
    set_env: {HSA_OVERRIDE_GFX_VERSION: "{{ '11.0.0' if clue.gfx.family == '110' else '10.3.0' }}"}
    check: &again {say: Run the command that failed again.}
    examples: ["My card is a Radeon RX 6700 XT.\nRuntimeError: HIP error: invalid device function"]
  - when: amd
    say: "Install a build that lists the `gfx` name that this prints, or compile with `PYTORCH_ROCM_ARCH` set to it:"
    run: {posix: rocminfo | grep gfx, windows: hipInfo}
    check: *again
  - when: below_minimum or pattern == "too-new" or (package and brings_torch and torch_fits and capability is below(8))
    say:
      - "{{ (packages.by_name(data.optional[pattern]) if generation or pattern == 'too-new' else package).fallback }}"
      - Reinstalling will not help. Turn off the feature or back end that needs these kernels, or use a newer GPU.
    then:
      - {when: pattern == "too-new", say: Or move to a newer xFormers and the torch that it pins.}
    check: *again
  - when: brings_torch and capability is at_least(10)
    say:
      - when: driver_lags
        say: >
          {{ pinning.name }} pins its torch, and its current releases are built for CUDA 13. Update your driver to
          {{ compat.min_driver("13.0", env.os) }} or newer first.
      - "{{ pinning.name }} pins its torch, so it takes a release that is built for your GPU."
    goal: {require: {requirements: "{{ pinning.name }}", newest: true}}
    check: *again
    examples: ["pip install vllm, on an RTX 5090\nRuntimeError: CUDA error: no kernel image is available for execution on the device"]
  - when: capability and (torch_lacks or (pattern == "nvrtc" and clue.torch and capability is at_least(10))) and not package.application
    goal: {torch_for_machine: {capability: capability}}
  - when: capability and package and not torch_lacks
    goal: {build_here: {architectures: "[capability]"}}
    check: *again
    examples:
      - |
        torch==2.4.1+cu121 on an RTX 3090
          File "/env/lib/python3.11/site-packages/detectron2/layers/deform_conv.py", line 70, in forward
        RuntimeError: CUDA error: no kernel image is available for execution on the device
  - when: capability
    say:
      - {when: torch_lacks and capability is below("3.7"), say: No PyTorch wheel supports this GPU. Use the CPU device or a newer GPU.}
      - when: torch_lacks and package.application
        say: >
          {{ package.name }} pins its torch, so do not replace torch alone. Use a {{ package.name }} release that supports compute
          capability {{ capability }}, or build it from source against a torch that does.
      - when: (torch_lacks or pattern == "nvrtc") and capability is at_least(8)
        say: Use a build for CUDA {{ compat.first_cuda(capability) }} or newer, with a driver and a Python that it supports.
      - Install a build that covers compute capability {{ capability }}, or compile the package with `{{ setting }}`.
    check: *again
  - say: "Compare your GPU with what {{ 'torch' if clue.torch else 'the package' }} was compiled for:"
    run: >-
      {{ 'python -c "import torch; print(torch.cuda.get_device_capability(), torch.cuda.get_arch_list())"' if clue.torch
      else "nvidia-smi --query-gpu=name,compute_cap --format=csv" }}
    then:
      - when: clue.torch
        say: >
          If the list has nothing of your GPU's generation, install a torch build that does. Otherwise compile the extension
          again with `TORCH_CUDA_ARCH_LIST` set to your GPU's number, such as `8.6`.
      - Then install a build that covers that compute capability, which for a recent GPU means a newer CUDA, or compile the package for it.
    check: *again
