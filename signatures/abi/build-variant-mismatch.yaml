format: 1
title: CPU, CUDA and ROCm builds are mixed
source: >-
  torch/cuda/__init__.py and torch/utils/cpp_extension.py; the symbol index; the device checks of xformers,
  bitsandbytes and JAX; JAX's install guide; other tools' messages as users quote them
explains: [extension-not-loaded, torch-library-not-found, windows-dll-missing, cuda-toolkit-missing, cuda-library-missing, cuda-version-mismatch, driver-missing]

patterns:
  - id: cpu-torch
    regex: >-
      torch (is |was )?(not compiled with|compiled without) CUDA( enabled)?|PyTorch is not linked with support for cuda devices|Cannot
      (initialize CUDA|get CUDA generator) without ATen_cuda|module 'torch\._C' has no attribute '_cuda_(setDevice|getDevice(Count)?|init|resetPeakMemoryStats)\b|libtorch_cuda\w*
      is not loaded
    confidence: high
    examples:
      - "AssertionError: Torch not compiled with CUDA enabled"
      - "AttributeError: module 'torch._C' has no attribute '_cuda_setDevice'"
    counterexamples: ['raise AssertionError("Torch not compiled with CUDA enabled")']

  # Every CUDA build has these classes and can allocate on the GPU. Other languages' bindings fail so when they leave a library out.
  - id: cpu-torch-symptom
    regex: >-
      RuntimeError:? Tried to instantiate dummy base class (Event|Stream|CUDAGraph)|NotImplementedError:? Could not run
      'aten::empty(_strided|\.memory_format)' with arguments from the 'CUDA' backend
    when: not env.torch_cuda and env.variant is not like("rocm|xpu")
    counts: subject
    examples:
      - "RuntimeError: Tried to instantiate dummy base class Event"
      - "NotImplementedError: Could not run 'aten::empty_strided' with arguments from the 'CUDA' backend."
    counterexamples: ["NotImplementedError: Could not run 'aten::empty_strided' with arguments from the 'SparseCUDA' backend."]

  - id: cpu-torch-stated
    regex: >-
      torch\.cuda\.is_available\(\)( (is|returns?|gives|==?))?:? False|Torch is not able to use GPU|CUDA (is )?(not
      available|unavailable)|No CUDA GPUs are available|Invalid CUDA 'device|Could not run 'aten::[\w.]+' with
      arguments from the 'CUDA' backend
    when: env.torch is like("[+]cpu") and (env.vendor or line is like("Invalid CUDA|not able to use GPU"))
    counts: subject
    consequence: true
    examples: ["torch 2.4.1+cpu on an RTX 3060\nRuntimeError: Torch is not able to use GPU"]
    counterexamples: ["torch 2.4.1+cu121 on an RTX 3060\nRuntimeError: Torch is not able to use GPU"]

  # torch ignores CUDA_HOME, and an nvcc on the PATH, when it has no CUDA itself.
  - id: cpu-torch-build
    regex: CUDA_HOME (environment variable )?(is not set|does not exist)|Cannot find CUDA_HOME|CUDA was not found on the system, please set|'bare_metal_version' is not defined|Cuda is not availabel
    when: env.os != "macos" and env.variant == "cpu"
    confidence: high
    priority: 5
    examples:
      - "torch.__version__  = 2.5.1+cpu\nOSError: CUDA_HOME environment variable is not set."
      - "torch.__version__  = 2.5.1+cpu\nRuntimeError: CUDA was not found on the system, please set the CUDA_HOME"
    counterexamples: ["torch.__version__  = 2.5.1+cu124\nOSError: CUDA_HOME environment variable is not set."]

  - id: cpu-torch-inferred
    regex: CUDA_HOME environment variable is not set
    when: not env.variant and (clue.toolkit_found or (clue.nvcc_runs and (clue.home_set or env.os == "windows")))
    confidence: high
    priority: 5
    examples:
      - |
        $ export CUDA_HOME=/usr/local/cuda && nvcc -V
        Cuda compilation tools, release 12.4, V12.4.131
        OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.
    counterexamples: ["OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root."]

  - id: cpu-torch-headers
    regex: (?P<file>cuda_cmake_macros\.h)':? No such file|(cannot find -l|cannot open (input )?file ')(?P<file>(c10|torch)_cuda)\b
    when: not env.torch_cuda
    confidence: high
    explains: [dev-headers-missing, source-incompatible]
    examples: ["fatal error: c10/cuda/impl/cuda_cmake_macros.h: No such file or directory", "/usr/bin/ld: cannot find -lc10_cuda"]
    counterexamples: ["/usr/bin/ld: cannot find -lcudart"]

  - id: torch-library
    regex: (?P<file>lib(torch|c10)_(?P<backend>cuda|hip|xpu)(?P<part>_cu|_cpp)?\.so)'(:? cannot open| => not found|:? (is )?not found|:? No such file)
    when: >
      env.variant == "cpu" if part
      else not (backend == "cuda" and env.torch_cuda) and not (backend == "hip" and env.variant is like("rocm"))
    confidence: high
    priority: 5
    examples:
      - "OSError: libtorch_cuda.so: cannot open shared object file: No such file or directory"
      - "ImportError: libtorch_hip.so: cannot open shared object file: No such file or directory\nPyTorch version: 2.4.1+cu121"
    counterexamples:
      - "ImportError: libc10.so: cannot open shared object file: No such file or directory"

  - id: other-torch
    regex: (?P<file>lib(torch|c10)_(?P<backend>cuda)\.so)':? cannot open shared object
    when: env.torch_cuda and env.torch is at_least("1.5")
    examples: ["ImportError: libtorch_cuda.so: cannot open shared object file: No such file or directory\ntorch==2.4.1+cu121"]
    counterexamples: ["ImportError: libtorch_cpu.so: cannot open shared object file: No such file or directory\ntorch==2.4.1+cu121"]

  - id: symbol
    regex: undefined symbol\W{1,5}(?P<symbol>\w{6,})
    when: >
      symbol.provider == "torch" and (dating.verdict == "variant"
      or (symbol.cuda_only and env.variant is like("rocm")) or (symbol.name is like("3c103hip|2at3hip") and env.torch_cuda))
    confidence: high
    priority: 5
    explains: [torch-version-mismatch]
    examples: ["ImportError: /env/lib/python3.10/site-packages/rope_cuda.so: undefined symbol: _ZN3c104cuda9SetDeviceEi\nPyTorch version: 2.1.2+cpu"]
    counterexamples: ["ImportError: /env/lib/python3.10/site-packages/rope_cuda.so: undefined symbol: _ZN3c104cuda9SetDeviceEi\nPyTorch version: 2.4.1+cu121"]

  - id: cuda-runtime
    regex: (?P<file>lib(cudart|cublas|cublasLt|cusparse|nvrtc)\.so[.\d]*):? cannot open shared object
    when: package and (env.variant == "cpu" or env.variant is like("rocm"))
    confidence: high
    priority: 10
    examples:
      - |
        File "/env/lib/python3.11/site-packages/torchaudio/_extension/utils.py", line 60, in _load_lib
        OSError: libcudart.so.12: cannot open shared object file: No such file or directory
        PyTorch version: 2.8.0+cpu
    counterexamples: ["OSError: libcudart.so.12: cannot open shared object file: No such file or directory"]

  - id: rocm-runtime
    regex: (?P<file>lib(amdhip64|hipblas|rocblas|MIOpen)\.so[.\d]*):? cannot open shared object|No HIP GPUs are available
    when: env.torch_cuda or env.vendor == "nvidia"
    examples: ["ImportError: libamdhip64.so.6: cannot open shared object file\nPyTorch version: 2.6.0+cu124"]
    counterexamples: ["ImportError: libamdhip64.so.6: cannot open shared object file\nPyTorch version: 2.6.0+rocm6.2.4"]

  - id: amd
    regex: Found no NVIDIA driver|(?P<file>lib(cuda|nvidia-ml)\.so(\.1)?)':? cannot open shared object
    when: env.vendor == "amd" or env.variant is like("rocm")
    confidence: high
    priority: 10
    examples: ["My card is a Radeon RX 7900 XTX.\nRuntimeError: Found no NVIDIA driver on your system."]
    counterexamples: ["RuntimeError: Found no NVIDIA driver on your system."]

  - id: stated
    regex: (?P<culprit>\w+) was built for:? PyTorch \S+ with CUDA \d+ \(you have (?P<env_torch>\d+\.\d+[\w.]*\+(cpu|rocm[\d.]+))\)
    confidence: high
    warning: true
    priority: 5
    explains: [torch-version-mismatch]
    examples: ["xFormers was built for:\n    PyTorch 2.3.0+cu121 with CUDA 1201 (you have 2.3.0+cpu)"]
    counterexamples: ["xFormers was built for:\n    PyTorch 2.3.0+cu121 with CUDA 1201 (you have 2.4.0+cu121)"]

  # The loader's error is hidden, but the versions in the report carry labels of different kinds.
  - id: labels
    regex: >-
      '_OpNamespace' ('(?P<operator>\w+)' )?object has no attribute|No such operator (?P<operator>\w+)::|operator
      (?P<operator>\w+)::\w+ does not exist|Could not load this library|Couldn't load custom C\+\+ ops|partially
      initialized module '(?P<operator>torchvision)' has no attribute 'extension'|\[WinError 12[67]\]
    when: package and package_kind in ("cu", "rocm") and torch_kind and package_kind != torch_kind
    confidence: high
    consequence: true
    priority: 5
    examples: ["RuntimeError: operator torchvision::nms does not exist\n[pip3] torch==2.5.1+cpu\n[pip3] torchvision==0.20.1+cu121"]
    counterexamples: ["RuntimeError: operator torchvision::nms does not exist\n[pip3] torch==2.5.1+cu121\n[pip3] torchvision==0.20.1+cu121"]

  - id: cpu-extension
    regex: >-
      Could not run '(?P<operator>\w+)::[\w.]+' with arguments from the '(CUDA|HIP)' backend|PyTorch has CUDA
      version.{1,8} and (?P<culprit>\w+) has CUDA version.(0\.0|-1)
    when: operator not in ("aten", "quantized", "prims", "mkldnn", "onednn", "c10d", "_quantized", "prepacked")
    confidence: medium
    priority: 10
    examples: ["NotImplementedError: Could not run 'torchvision::nms' with arguments from the 'CUDA' backend."]
    counterexamples: ["NotImplementedError: Could not run 'quantized::linear' with arguments from the 'CUDA' backend."]

  - id: cpu-extension-said
    regex: >-
      ((?P<culprit>detectron2|xformers|bitsandbytes) (is |was |has been )?)?(not|n't) (been )?(compiled|built?)
      with (GPU|CUDA)( support\b|(?=\.?\s*$))|(?P<culprit>bitsandbytes) was compiled without GPU support|implementation
      for device cuda(:\d)? not found|lib(?P<culprit>bitsandbytes)_cpu\.so:? undefined symbol|not available in
      CPU-only version of (?P<culprit>bitsandbytes)
    explains: [broken-package]
    unless: torch (is |was )?not|CTranslate2|paddle|tensorflow|opencv
    when: marker.python or culprit
    counts: subject
    examples:
      - "RuntimeError: Not compiled with GPU support"
      - "RuntimeError: Method 'cquantize_blockwise_fp16' not available in CPU-only version of bitsandbytes."
      - "RuntimeError: nms_impl: implementation for device cuda:0 not found."
    counterexamples: ["The library is compiled with GPU support.", "I build it with make, and the binary says that it wasn't built with GPU support."]

  - id: cpu-framework
    regex: >-
      a CUDA-enabled (?P<framework>jaxlib) is not installed|This (?P<framework>CTranslate2) package was not compiled
      with CUDA|(installed CPU version of |Cannot use GPU because you have installed CPU version )(?P<framework>Paddle)|(?P<framework>Paddle)(Paddle)?
      is not compiled with (CUDA|GPU)|Specified provider 'CUDA(?P<framework>ExecutionProvider)' is not in available provider
      names|(?P<framework>XGBoost) version not compiled with GPU support|(GPU|CUDA) Tree (?P<framework>Learner) was not
      enabled in this build|Device API (cuda|gpu) is not enabled\. Please install the cuda version of (?P<framework>dgl)|no
      attribute '(?P<framework>StandardGpuResources|GpuIndexFlat|GpuAllocatorConfig)|not (?P<framework>implemented) for CPU ONLY build|(?P<framework>MinkowskiEngine)
      was compiled with CPU_ONLY|Compile with (?P<framework>USE_CUDA)=1 to enable GPU usage|compiled without CUDA support in
      function '(?P<framework>throw_no_cuda)
    counts: subject
    priority: 5
    examples:
      - "An NVIDIA GPU may be present on this machine, but a CUDA-enabled jaxlib is not installed. Falling back to cpu."
      - "Specified provider 'CUDAExecutionProvider' is not in available provider names. Available providers: 'CPUExecutionProvider'"
      - "AttributeError: module 'faiss' has no attribute 'StandardGpuResources'"
      - "RuntimeError: SpconvOps_get_indice_pairs.cc(65)\nnot implemented for CPU ONLY build."
    counterexamples: ["Available providers: 'CUDAExecutionProvider, CPUExecutionProvider'"]

  - id: cpu-providers
    regex: \[('AzureExecutionProvider', )?'CPU(?P<framework>ExecutionProvider)'\]
    when: clue.providers_listed and clue.gpu_runtime
    counts: subject
    consequence: true
    examples: ["I installed onnxruntime-gpu.\n>>> onnxruntime.get_available_providers()\n['AzureExecutionProvider', 'CPUExecutionProvider']"]
    counterexamples: ["I installed onnxruntime-gpu.\n>>> session.get_providers()\n['CPUExecutionProvider']"]

clues:
  providers_listed: {regex: 'get_available_providers\(\)\)? (#|->|returns|gives)? ?\[(.Azure\w+., )?.CPUExecutionProvider.\]', within: 1}
  gpu_runtime: onnxruntime[-_]gpu
  nvcc_runs: Cuda compilation tools, release
  home_set: (export|set|ENV) 'CUDA_HOME[= ]|echo [$%]CUDA_HOME%? (/|[A-Z]:)|CUDA_HOME is (already |correctly )?set
  toolkit_found: No CUDA runtime is found, using CUDA_HOME='[/A-Z]
  isolated: pip-build-env-|builds-v\d

data:
  kinds: {"cpu": CPU-only, "cu*": CUDA, "rocm* hip": ROCm, "xpu": Intel GPU}
  frameworks:
    # By the word that the pattern takes from the message.
    jaxlib gpuallocatorconfig: {name: JAX, profile: jax}
    executionprovider: {name: ONNX Runtime, profile: onnxruntime}
    ctranslate2: {name: CTranslate2}
    paddle: {name: PaddlePaddle}
    xgboost: {name: XGBoost}
    learner: {name: LightGBM}
    dgl: {name: DGL}
    standardgpuresources gpuindexflat: {name: Faiss}
    implemented: {name: spconv}
    minkowskiengine: {name: MinkowskiEngine}
    use_cuda: {name: MXNet}
    throw_no_cuda: {name: OpenCV}

let:
  subject: ("`" ~ package.module ~ "`") if package else "The extension"
  tool: framework | lookup(data.frameworks)
  torch_kind: env.variant | extract("^(cpu|cu|rocm|xpu)")
  package_kind: package_version | extract("[+][a-z0-9]*?(cpu|cu|rocm)")
  torch_is_cpu: pattern is like("^cpu-torch")
  extension_is_cpu: pattern is like("^cpu-extension")
  torch_is_cuda_on_amd: pattern == "amd" and not env.variant is like("rocm")
  torch_is_rocm_on_nvidia: pattern == "rocm-runtime" and not file
  wanted: >
    "ROCm" if pattern == "rocm-runtime" or (pattern == "symbol" and env.torch_cuda)
    else (backend or package_kind or "cuda") | lookup(data.kinds)
  # Where torch's build is not stated, a CUDA extension of a known release says which torch would do.
  made_for: package.torch_for(package_version) if not env.variant and wanted == "CUDA" and pattern in ("torch-library", "symbol") else none
  needs_gpu_torch: >
    made_for or torch_is_cpu or torch_is_cuda_on_amd or torch_is_rocm_on_nvidia
    or (env.variant == "cpu" and not tool and (env.vendor or pattern == "stated" or extension_is_cpu))

verdict:
  - {when: pattern == "other-torch", say: "{{ subject }} is most likely loaded beside a CPU-only PyTorch"}
  - {when: tool, say: "The installed {{ tool.name }} is a CPU-only build"}
  - {when: torch_is_cpu and env.os == "macos", say: "The code asks for CUDA, which PyTorch does not have on a Mac"}
  - {when: pattern == "cpu-torch-inferred", say: "The build is most likely using a CPU-only PyTorch"}
  - {when: torch_is_cpu, say: "Your PyTorch is a CPU-only build"}
  - {when: torch_is_cuda_on_amd, say: "You have a build for NVIDIA GPUs on an AMD machine"}
  - {when: torch_is_rocm_on_nvidia, say: "You have PyTorch's build for AMD GPUs on an NVIDIA machine"}
  - {when: extension_is_cpu, say: "{{ subject }} was built without GPU support"}
  - "{{ subject }} is a {{ wanted }} build, and your PyTorch is a {{ env.variant | lookup(data.kinds) }} one"
  - "{{ subject }} is a {{ wanted }} build, and your PyTorch is not"

diagnosis:
  - {when: pattern == "other-torch", say: "It needs `{{ file }}`. The CUDA build of torch that you name has that file, so another torch is in use, or none was imported first."}
  - {when: tool, say: "It holds no GPU code, so no driver or toolkit can make it use the GPU."}
  - {when: torch_is_cpu and env.os == "macos", say: "CUDA needs an NVIDIA GPU. On Apple silicon, PyTorch reaches the GPU through the `mps` device."}
  - when: pattern in ("cpu-torch-build", "cpu-torch-inferred")
    say: A torch without CUDA ignores `CUDA_HOME` and `nvcc`, and reports the variable as unset, so setting it will not help.
  - {when: pattern == "cpu-torch-headers", say: "The build needs `{{ file }}`, which only torch's CUDA builds have."}
  - {when: torch_is_cpu, say: "torch `{{ env.torch }}` holds no GPU code, so installing a driver or the CUDA toolkit will not help."}
  - {when: torch_is_cpu, say: "It holds no GPU code, so installing a driver or the CUDA toolkit will not help."}
  - {when: torch_is_cuda_on_amd, say: "It looks for NVIDIA's driver. AMD GPUs need the ROCm build."}
  - {when: torch_is_rocm_on_nvidia, say: "It looks for a HIP device. NVIDIA GPUs need the CUDA build."}
  - {when: extension_is_cpu and package_kind == "cpu", say: "Your {{ package.name }} is `{{ package_version }}`, and it was given tensors on the GPU."}
  - {when: extension_is_cpu, say: "The installed copy has only CPU kernels. That is what a CPU wheel holds, and what a build makes when it sees no GPU or no `nvcc`."}
  - {when: symbol, say: "It needs `{{ symbol.short }}`, which torch `{{ env.torch }}` does not have."}
  - {when: pattern == "labels", say: "{{ package.name }} is `{{ package_version }}` and torch is `{{ env.torch }}`, so its compiled library cannot load."}
  - {when: pattern == "stated", say: "Its kernels cannot load beside torch `{{ env.torch }}`."}
  - {when: backend, say: "It needs `{{ file }}`, which only torch's {{ wanted }} builds have."}
  - "It needs `{{ file }}`, which only a {{ wanted }} set-up has."
notes:
  - when: torch_is_cpu and env.os == "windows"
    say: On Windows, a plain `pip install torch` gives the CPU build.

remedies:
  - when: pattern == "other-torch"
    say: "Put `import torch` before the extension's import, and see which torch the failing Python has:"
    run: python -c "import torch; print(torch.__file__, torch.version.cuda)"
    then: If that ends in `None`, uninstall this copy and install the CUDA build there.
  - when: tool.profile
    goal: {match_machine: {name: tool.profile, backend: '"cuda"', cuda: env.cuda or env.torch_cuda or "12"}}
    then:
      - {when: not (env.cuda or env.torch_cuda or env.os == "macos"), say: That is the build for CUDA 12.}
  - when: tool
    say: Install a CUDA build of {{ tool.name }} as its install guide describes, or select the CPU device in your code.
    check: &again {say: Run the command that failed again.}
  - when: env.os == "macos"
    say: Use `"mps"` (or `"cpu"`) wherever the code or its settings say `"cuda"`, and `.to("mps")` for `.cuda()`.
    check: python -c "import torch; print(torch.ones(1, device='mps'))"
    examples: ["OS: macOS 14.5 (arm64)\nAssertionError: Torch not compiled with CUDA enabled"]
  - when: needs_gpu_torch
    goal: {torch_for_machine: {toolkit: env.toolkit if installing else none, versions: '"==" ~ made_for ~ ".*" if made_for else none'}}
    then:
      - {when: installing and clue.isolated, say: "Add `--no-build-isolation` to that command, so that the build uses this torch."}
      - when: not env.vendor and pattern in ("cpu-torch", "cpu-torch-symptom", "cpu-torch-stated")
        say: If the machine has no NVIDIA GPU, keep your torch and use `"cpu"` where the code says `"cuda"`.
  - when: not needs_gpu_torch and (package or extension_is_cpu)
    goal: {match_torch: {by_variant: true, source_folder: extension_is_cpu, for_gpu: extension_is_cpu}}
  - say:
      - when: needs_gpu_torch
        say: >
          Install a GPU build of torch as {{ "AMD's" if env.vendor == "amd" else "PyTorch's" }} guide describes for your GPU, driver and
          system. This shows which build you have:
      - >
        Install the {{ package.name if package else "extension's" }} build of the same kind as your torch (`+cpu`, `+cu…`
        or `+rocm…`){{ "" if env.vendor == "amd" and wanted == "CUDA" else ", or replace torch with its " ~ wanted ~ " build" }}. This shows which you have:
    run: python -c "import torch; print(torch.__version__, torch.version.cuda, torch.version.hip)"
    check: *again
links:
  - {url: "https://pytorch.org/get-started/locally/", title: PyTorch's builds, when: needs_gpu_torch and env.os != "macos"}
