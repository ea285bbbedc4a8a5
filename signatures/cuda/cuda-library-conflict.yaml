format: 1
title: A wrong version of an NVIDIA library is loaded ahead of the right one
source: >-
  glibc's loader; JAX's install guide and extras; NVIDIA's wheels; a run with an old nvJitLink on the path; other
  tools' messages as users quote them
explains: [extension-not-loaded, cuda-library-missing, windows-dll-missing, native-library-conflict, broken-package]

patterns:
  - id: symbol
    regex: (undefined symbol|relocation error:.{0,200} symbol|\.so[.\d]*:? symbol)\W{1,5}(?P<symbol>\w{6,})(,? version (?P<tag>lib(cu|nv)\w+)\.so)?
    literals: [undefined symbol, relocation error, not defined in file]
    unless: &at_link_time referenced by|\bld(\.lld)?:|lld-link|relocation truncated
    # A module that lacks one of the runtime's oldest functions was never linked with it.
    when: >
      tag or symbol.provider in ("nccl", "cudnn", "nvjitlink", "cublas", "cusparse", "cusolver", "cufft", "curand",
      "nvrtc", "nvshmem", "cupti", "cufile") or (symbol.provider == "cudart" and line is like("libtorch|libc10"))
    confidence: high
    examples:
      - "ImportError: /env/site-packages/nvidia/cusparse/lib/libcusparse.so.12: undefined symbol: __nvJitLinkAddData_12_1, version libnvJitLink.so.12"
      - "ImportError: /env/site-packages/torch/lib/libtorch_cuda.so: undefined symbol: ncclCommRegister"
      - "libcublas.so.11: symbol cublasLtHSHMatmulAlgoInit version libcublasLt.so.11 not defined in file libcublasLt.so.11 with link time reference"
    counterexamples:
      - "ld.lld: error: undefined symbol: cublasCreate_v2"
      - "ImportError: /env/site-packages/ops/_C.so: undefined symbol: _ZN3c104cuda9SetDeviceEi"

  - id: runtime-symbol
    regex: undefined symbol\W{1,5}(?P<symbol>(__)?cuda[A-Z]\w+)
    unless: *at_link_time
    when: symbol.provider == "cudart"
    examples: ["ImportError: /env/site-packages/ops/_C.so: undefined symbol: cudaGetDriverEntryPointByVersion"]
    counterexamples: ["ld.lld: error: undefined symbol: cudaMalloc"]

  - id: retold
    regex: >-
      (?P<symbol>(?-i:(nccl|cudnn|cublas|cusparse|(__)?nvJitLink)[A-Z])\w+)' (is )?(an )?undefined symbol|(?P<symbol>__nvJitLink\w+)' (is )?undefined|symbol
      '(?P<symbol>(?-i:(nccl|cudnn|cublas|cusparse|(__)?nvJitLink)[A-Z])\w+)' (is )?(undefined|not (defined|found))
    unless: identifier|reference|\bld(\.lld)?:|compil
    when: not installing
    counts: subject
    priority: -1
    examples: [{title: ncclCommRegister is an undefined symbol, body: It fails on import.}]
    counterexamples: ['comm.cu(41): error: identifier "ncclCommRegister" is undefined', {title: ncclAllReduce has undefined behaviour in place}]

  - id: version-tag
    regex: version '(?P<tag>lib(cu|nv)\w+)\.so[.\d]*' not (found|defined)
    confidence: high
    examples: ["ImportError: /usr/local/cuda/lib64/libcudart.so.11.0: version `libcudart.so.11.0' not found"]
    counterexamples: ["version `GLIBC_2.34' not found"]

  - id: stated
    regex: >-
      Loaded runtime (?P<tag>CuDNN) library:? (?P<loaded>\d[\d.]*\d) (\(compatibility version \d+\) )?but source was compiled
      with:? (?P<built>\d[\d.]*\d)|(?P<tag>cuDNN) version (incompatibility|mismatch):(?! CUDA)|(?P<tag>CUDNN)_STATUS_(SUBLIBRARY_)?VERSION_MISMATCH|Found
      (?P<tag>cu[A-Z]+) version \d+, but JAX was built against|Outdated (?P<tag>cu[A-Z]+) installation found
    confidence: high
    examples:
      - "Loaded runtime CuDNN library: 9.1.0 but source was compiled with: 9.3.0."
      - "RuntimeError: cuDNN version incompatibility: PyTorch was compiled  against (9, 1, 0) but found runtime version (8, 9, 7)."
    counterexamples: ["Loaded cuDNN version 8907"]

  - id: windows
    regex: >-
      \[WinError 127\].{0,120}Error loading '.{0,200}[\\/](?P<tag>cudnn|cublas|cusparse|cusolver)\w*\.dll|Could not load symbol
      (?P<tag>cudnn|cublas)\w+\. Error code 127|(entry point|程序输入点)\W{0,3}[\w@]{1,100}@(?P<tag>cudnn)@@
    priority: 10
    explains: [torch-version-mismatch]
    examples: ['OSError: [WinError 127] The specified procedure could not be found. Error loading "C:\env\Lib\site-packages\torch\lib\cudnn_cnn64_9.dll" or one of its dependencies.']
    counterexamples: ['OSError: [WinError 1455] The paging file is too small. Error loading "C:\env\Lib\site-packages\torch\lib\cudnn_cnn64_9.dll" or one of its dependencies.']

clues:
  jax: {regex: '\bjax(lib)?\b'}
  tensorflow: {regex: tensorflow}
  torch: {regex: 'torch[/\\]|PyTorch was compiled|libtorch', within: 10}

let:
  row: (tag | extract("^(?:lib)?([a-z_]+)") or symbol.provider) | lookup(facts.cuda_libraries.libraries)
  # These fail when a wheel's dependency was replaced, since torch finds them before it consults the path.
  replaced: row.name == "NCCL" and clue.torch
  owner: none if clue.torch else "jax" if clue.jax else "tensorflow" if clue.tensorflow else none

verdict:
  - "{{ row.name | replace('the ', 'The ') }} {{ loaded }} gets loaded, but the package was built for {{ built }}"
  - "The wrong version of {{ row.name }} gets loaded"
diagnosis:
  - when: replaced
    say: torch needs `{{ symbol.short }}`, which the NCCL that gets loaded lacks. Another package replaced torch's copy, or an older one comes first on the path.
  - when: env.os == "windows"
    say: A copy from another CUDA install or another package is loaded first, and the two versions do not work together.
  - when: symbol
    say: >
      The copy that the loader found lacks `{{ symbol.short }}`. That is usually a system CUDA on `LD_LIBRARY_PATH`,
      which outranks the libraries that came with your Python packages.
  - An older copy is installed in the environment, or comes first on `LD_LIBRARY_PATH`.

remedies:
  - goal: {unhide_cuda_library: {library: row, at_least: built, replaced: replaced, name: owner}}
    examples:
      - "jax 0.4.35\nCuda compilation tools, release 12.4, V12.4.131\nLoaded runtime CuDNN library: 9.1.0 but source was compiled with: 9.3.0."
      - "jax 0.4.35\nRuntimeError: Found cuSOLVER version 11405, but JAX was built against version 11502, which is newer."
check: {say: Run the command that failed again.}
