format: 1
title: Packages, or PyTorch and the toolkit, were built for different CUDA versions
source: >-
  The version checks of torch.utils.cpp_extension and bitsandbytes; ONNX Runtime's CUDA guide and requirements; the
  wheels of NVIDIA and CuPy; conda-forge; other tools' messages as users quote them
explains: [extension-not-loaded, cuda-library-missing, system-library-missing]

patterns:
  - id: toolkit
    regex: >-
      CUDA version \(?(?P<nvcc>\d+\.\d+)\)? mismatches( the version that was used to compile PyTorch
      \(?(?P<torch_for>\d+\.\d+))?|Installed CUDA version (?P<nvcc>\d+\.\d+) does not match the version torch was
      compiled with( (?P<torch_for>\d+\.\d+))?|version of Cuda that does not match the version used to compile
      Pytorch( binaries\. Pytorch binaries were compiled with Cuda (?P<torch_for>\d+\.\d+))?|mismatches the version
      that was used to compile ?PyTorch( \(%s\)[\s\S]{0,80}?'(?P<nvcc>\d+\.\d+)', '(?P<torch_for>\d+\.\d+))?
    unless: APIs are compatible
    confidence: high
    examples:
      - "RuntimeError:\nThe detected CUDA version (12.2) mismatches the version that was used to compile\nPyTorch (11.8)."
      - "RuntimeError: ('The detected CUDA version (%s) mismatches the version that was used to compilePyTorch (%s). Please make sure to use the same CUDA versions.', '12.9', '13.0')"
      - "CUDAMismatchException: Installed CUDA version 12.2 does not match the version torch was compiled with 11.7, unable to compile"
    counterexamples:
      - "UserWarning: The detected CUDA version (12.2) has a minor version mismatch with the version that was used to compile PyTorch (12.1)."
      - "Installed CUDA version 12.2 does not match the version torch was compiled with 12.1 but since the APIs are compatible, accepting this combination"

  - id: extension
    explains: &its_dll [windows-dll-missing]
    regex: >-
      PyTorch and (?P<culprit>\w+) were compiled with different CUDA(( major)? versions\. PyTorch has CUDA
      version[= ](?P<torch_for>\d+\.\d+)( (and|whereas) \w+ has CUDA version[= ](?P<built_for>\d+\.\d+))?)?|PyTorch has CUDA
      version[= ](?P<torch_for>\d+\.\d+) (and|whereas) (?P<culprit>\w+) has CUDA version[= ](?P<built_for>\d+\.\d+)|(?<!and )CUDA
      version mismatch! (?P<culprit>DeepSpeed) ops were compiled
    when: built_for != "0.0"
    confidence: high
    examples:
      - "RuntimeError: Detected that PyTorch and torchvision were compiled with different CUDA major versions. PyTorch has CUDA Version=12.1 and torchvision has CUDA Version=11.8."
    counterexamples:
      - "RuntimeError: Detected that PyTorch and torch_sparse were compiled with different CUDA versions. PyTorch has CUDA version 10.1 and torch_sparse has CUDA version 0.0."

  - id: stated
    explains: *its_dll
    regex: >-
      (?P<culprit>\w+) was built for:? PyTorch (?P<release>\d+\.\d+)\S* with CUDA (?P<built_for>\d\d)\d\d \(you have
      (?P<env_torch>\d+\.\d+[\w.]*\+cu\d+)\)
    when: release == env.torch | minor and built_for != env.torch_cuda | major
    confidence: high
    warning: true
    examples: ["xFormers was built for:\n    PyTorch 2.3.0+cu121 with CUDA 1201 (you have 2.3.0+cu118)"]
    counterexamples: ["xFormers was built for:\n    PyTorch 2.3.0+cu121 with CUDA 1201 (you have 2.3.1+cu121)"]

  - id: library
    explains: *its_dll
    regex: '(?P<said>(Could(n''t| not)|Unable to|Failed to|Can ?not|Can''t|Error) (load(ing)?|locate|find|open|dlopen)( (the |dynamic |shared |CUDA )?library| module| any of)?:? \{?''|third-party dynamic library \(|missing ''|(找不到|缺少) ?''|DLL ''|(Import|OS)Error:? (?=lib[\w.]+(?![\w.:])))?(?P<library>(lib|(?<![a-z\d_]))(?P<stem>cudart|cublas(Lt)?|cufft|cusolver|cusparse|cupti|nvrtc|nvJitLink|npp[a-z]+|nvjpeg)(\.so(\.(?P<soname>\d+)(\.(?P<point>\d+))?(\.\d+)?|\.\*\[0-9\])?|64_(?P<soname>1\d|\d)[\d_]*\.dll))(?(said)|''(:? (can ?not|can''t) (open|be (found|opened))|:? (无法打开|丢失|缺失|Ne peut ouvrir|Kann die Shared)| => not found|:? (is |was )?(not found|missing)|:? No such file|, needed by .{1,200} not found))'
    literals: [cudart, cublas, cufft, cusolver, cusparse, cupti, nvrtc, nvjitlink, libnpp, nvjpeg]
    unless: undefined symbol|not defined in file
    # torch brings its own libraries, so the system's CUDA says nothing about them.
    when: needed and have and needed != (have | minor if by_minor else have | major) and not clue.in_torch
    confidence: high
    priority: 5
    examples:
      - "ImportError: libcudart.so.11.0: cannot open shared object file: No such file or directory\nPyTorch version: 2.4.1+cu121"
      - "torch==1.8.0+cu102\nImportError: libcudart.so.10.1: cannot open shared object file: No such file or directory"
      - "Cuda compilation tools, release 12.4, V12.4.131\nOSError: libcublasLt.so.11: cannot open shared object file"
    counterexamples:
      - "Cuda compilation tools, release 12.4, V12.4.131\nOSError: libcublasLt.so.12: cannot open shared object file"

  # A newer nvcc emits calls to these, and the runtime of an old torch does not have them.
  - id: launch-symbol
    regex: undefined symbol\W{1,5}(?P<function>__cuda(RegisterFatBinaryEnd|(Push|Pop)CallConfiguration))
    unless: referenced by|\bld(\.lld)?:|lld-link
    when: env.torch_cuda is not at_least("10.1") and env.torch is not at_least("1.5")
    priority: 5
    explains: [cuda-library-conflict]
    examples: ["ImportError: /work/roi/_ext/_roi.so: undefined symbol: __cudaRegisterFatBinaryEnd"]
    counterexamples: ["ImportError: /work/roi/_C.so: undefined symbol: __cudaRegisterFatBinaryEnd\ntorch==2.4.1+cu121"]

  # Only some of torch's CUDA 11 builds before 2.0 split the library in two.
  - id: split-library
    regex: libtorch_cuda_(cu|cpp)\.so':? cannot open shared object
    when: env.torch is below("2.0") and env.variant != "cpu"
    examples: ["ImportError: libtorch_cuda_cu.so: cannot open shared object file: No such file or directory\ntorch==1.9.0+cu102"]
    counterexamples: ["ImportError: libtorch_cuda_cu.so: cannot open shared object file: No such file or directory\ntorch==1.9.0+cpu"]

  - id: bitsandbytes
    regex: >-
      (Configured CUDA binary not found at|Could not find the bitsandbytes CUDA binary at|Required library version not
      found:) .{0,200}libbitsandbytes_cuda\d{3}|CUDA VERSION MISMATCH Requested CUDA version
    when: not clue.never_built
    counts: subject
    priority: 5
    examples: ["Could not find the bitsandbytes CUDA binary at PosixPath('/env/bitsandbytes/libbitsandbytes_cuda128.so')"]
    counterexamples: ["CUDA SETUP: Loading binary /env/bitsandbytes/libbitsandbytes_cuda118.so"]

  - id: too-old
    regex: >-
      (?P<what>FlashAttention(-\d)?|mamba_ssm|causal_conv1d) is only supported on CUDA (?P<least>\d+\.\d+) and
      above|CUDA (?P<least>\d+\.\d+) or (higher|newer|above) is required to build|PyTorch requires CUDA (?P<least>\d+\.\d+) or above
    examples: ["RuntimeError: FlashAttention is only supported on CUDA 11.7 and above.  Note: make sure nvcc has a supported version"]
    counterexamples: ["FlashAttention is only supported on Ampere GPUs"]

  - id: mixed-toolkit
    regex: >-
      CUDA compiler and CUDA toolkit headers are incompatible|FindCUDA says CUDA version is .{0,80}but the CUDA headers
      say|Found two conflicting CUDA (installs|versions)|ptxas .{0,200}Unsupported \.version \d+\.\d+; current version is
    when: not clue.driver_compiles
    confidence: high
    examples: ['cuda_toolkit.h:41:8: error: #error "CUDA compiler and CUDA toolkit headers are incompatible, please check your include paths"']
    counterexamples: ["-- Found CUDA: /usr/local/cuda (found version 12.4)"]

clues:
  driver_compiles: UNSUPPORTED_PTX_VERSION
  never_built: libbitsandbytes_cpu\.so:? cannot open
  cupy: {regex: '\bcupy', within: 10}
  onnxruntime: {regex: onnxruntime, within: 3}
  tensorflow: {regex: 'tensorflow[/\\]|dso_loader', within: 6}
  isolated: pip-build-env-|builds-v\d
  apex_check: {regex: version of Cuda that does not match, within: 0}
  wrapped: {regex: 'PyTorch \((?P<cuda>\d+\.\d+)\)\.', within: 2}

let:
  row: stem | lookup(facts.cuda_libraries.libraries)
  # Before CUDA 11, each minor release named its runtime differently.
  by_minor: stem == "cudart" and point and soname is below(11)
  needed: soname ~ "." ~ point if by_minor else soname if row.cuda == "same" else row.cuda[soname]
  torch_for: torch_for or clue.wrapped.cuda
  torch_cuda: torch_for or env.torch_cuda
  toolkit: nvcc or env.toolkit
  variant: ("cu" ~ torch_for | replace(".", "")) if torch_for else env.variant
  # A message from native code comes with no frame that names its package.
  owner: packages.by_name("cupy" if clue.cupy else "onnxruntime" if clue.onnxruntime else "tensorflow" if clue.tensorflow else none) or package
  have: (env.cuda or env.torch_cuda) if owner and not owner.uses_torch else (env.torch_cuda or env.cuda)
  subject: ("`" ~ owner.module ~ "`" if owner.uses_torch else owner.title) if owner else "The package"

verdict:
  - {when: pattern == "toolkit", say: "Your `nvcc` is CUDA {{ toolkit }}, but PyTorch was built with CUDA {{ torch_cuda }}"}
  - {when: pattern == "toolkit", say: "Your `nvcc` and your PyTorch are from different CUDA versions"}
  - {when: pattern == "library", say: "{{ subject }} was built for CUDA {{ needed }}, and you have CUDA {{ have }}"}
  - {when: pattern == "bitsandbytes", say: "This bitsandbytes release has no build for your PyTorch's CUDA version"}
  - {when: pattern == "too-old", say: "Your `nvcc` is older than the CUDA {{ least }} that this build needs"}
  - {when: pattern == "launch-symbol", say: "The extension was most likely compiled with a newer CUDA than the one that it runs with"}
  - {when: pattern == "mixed-toolkit", say: "The build mixes parts of two CUDA toolkits"}
  - "{{ subject }} was built for CUDA {{ built_for }}, and your PyTorch for CUDA {{ torch_cuda }}"
  - "{{ subject }} and your PyTorch were built for different CUDA versions"

diagnosis:
  - when: pattern == "toolkit" and clue.isolated
    say: That PyTorch is not yours, but one that the installer downloaded into a temporary environment for the build.
  - when: pattern in ("toolkit", "too-old")
    say: An extension is compiled by the toolkit's `nvcc`, which must match torch's CUDA. The version in `nvidia-smi` plays no part.
  - {when: pattern == "library", say: "It needs `{{ library }}`, and a library of another {{ '' if by_minor else 'major ' }}version cannot stand in for it."}
  - {when: pattern == "launch-symbol", say: "It needs `{{ function }}`, which the CUDA runtime that gets loaded does not have. With PyTorch, that is torch's own runtime."}
  - {when: pattern == "mixed-toolkit", say: "The compiler and the headers or tools that it finds are of different versions."}
  - {when: pattern == "bitsandbytes", say: "It picks its library by the CUDA version of torch, and that file is not in the installed release."}
  - They share CUDA's libraries in one process, so they must come from builds for the same version.

remedies:
  - when: pattern == "bitsandbytes"
    goal: {require: {requirements: bitsandbytes, newest: true}}
    check: python -m bitsandbytes
  - when: pattern == "mixed-toolkit"
    say: Make `CUDA_HOME` and the first `nvcc` on `PATH` name one and the same toolkit, delete the build folder, and build again.
    check: &again {say: Run the command that failed again.}
  - when: pattern in ("toolkit", "too-old") and build
    goal: {skip_build: true}
    examples:
      - |
        Python 3.11, PyTorch version: 2.4.1+cu121
        Collecting flash-attn
          Downloading flash_attn-2.8.3.tar.gz (8.4 MB)
          Preparing metadata (setup.py) ... error
          RuntimeError: FlashAttention is only supported on CUDA 11.7 and above.
  - when: pattern in ("toolkit", "too-old")
    goal: {cuda_toolkit: {at_least: least, nvcc: nvcc, torch_cuda: torch_for, unfit: true, exact: clue.apex_check, isolated: clue.isolated, for_torch: true}}
    check: {say: The build gets past this check.}
  - when: owner and not owner.uses_torch and not owner.brings_cuda and have
    goal: {match_machine: {name: owner.name, backend: '"cuda"', cuda: have}}
    check: *again
    examples: ["Cuda compilation tools, release 12.4, V12.4.131\n  File \"/env/site-packages/cupy/__init__.py\", line 18, in <module>\nImportError: libcudart.so.11.0: cannot open shared object file: No such file or directory"]
  - when: owner.uses_torch
    goal: {match_torch: {variant: variant, by_variant: true}}
    examples: ["torch==2.1.2\nRuntimeError: Detected that PyTorch and torchvision were compiled with different CUDA major versions. PyTorch has CUDA Version=12.1 and torchvision has CUDA Version=11.8."]
  - when: pattern == "library"
    goal: {provide_cuda_library: {library: row, version: soname ~ "." ~ point if point else soname, name: owner.name}}
    then: If the package has a build for CUDA {{ have | minor if have is below(11) else have | major }}, that one needs none of this.
    check: *again
  - say: Install the extension's build for your torch's CUDA version, or compile it with an `nvcc` of that version.
links:
  - {url: "https://developer.nvidia.com/cuda-toolkit-archive", title: CUDA toolkit downloads, when: 'pattern in ("toolkit", "too-old")'}
