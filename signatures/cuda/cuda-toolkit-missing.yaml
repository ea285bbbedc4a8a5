format: 1
title: The build cannot find the CUDA toolkit
source: >-
  torch.utils.cpp_extension; apex's setup.py; Numba; conda-forge's cuda-toolkit package; the file lists of NVIDIA's
  wheels; other tools' messages, and the XLA flag, as users quote them
explains: [dev-headers-missing, build-tool-missing, compiler-missing, extension-not-loaded]

patterns:
  - id: home
    regex: >-
      (CUDA_HOME|CUDA_PATH|(?P<rocm>ROCM_HOME))' (env(ironment)? variable )?((is not|isn't|not) (set|defined|found)|does not exist)|Cannot
      find (CUDA_HOME|(?P<rocm>ROCM_HOME))|CUDA_HOME is None|CUDA was not found on the system, please set|CUDA_HOME ?(环境变量)?(未|没有)设置|KeyError:
      'CUDA_HOME|No CUDA toolkit found\. \w+ will be disabled
    confidence: high
    examples:
      - "OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root."
      - "RuntimeError: CUDA was not found on the system, please set the CUDA_HOME or the CUDA_PATHenvironment variable"
      - "MissingCUDAException: CUDA_HOME does not exist, unable to compile CUDA op(s)"
    counterexamples: ["No CUDA runtime is found, using CUDA_HOME='/usr/local/cuda'"]

  # A build script adds "/bin/nvcc" to torch's CUDA_HOME, which is None.
  - id: home-is-none
    regex: unsupported operand type\(s\) for \+:? 'NoneType' and 'str'
    when: clue.joins_nvcc
    examples:
      - |
        File "setup.py", line 18, in toolkit_version
          output = subprocess.check_output([home + "/bin/nvcc", "-V"])
        TypeError: unsupported operand type(s) for +: 'NoneType' and 'str'
    counterexamples: ["TypeError: unsupported operand type(s) for +: 'NoneType' and 'str'"]

  # Build scripts that descend from apex's set this only once they have found nvcc.
  - id: no-version
    regex: name 'bare_metal_version' is not defined
    examples: ["NameError: name 'bare_metal_version' is not defined"]
    counterexamples: ["NameError: name 'version' is not defined"]

  # The same check fails without a GPU, but then torch says which toolkit it found.
  - id: script-check
    regex: NotImplementedError:? Cuda is not availab(el|le)
    when: (installing or line is like("availabel")) and not clue.other_reason
    examples: ["$ python setup.py build install\nNotImplementedError: Cuda is not availabel"]
    counterexamples: ["No CUDA runtime is found, using CUDA_HOME='/usr/local/cuda'\nNotImplementedError: Cuda is not availabel"]

  - id: compiler
    regex: >-
      (No such file or directory|没有那个文件或目录):? '(?P<path>[^\s'"]{0,200}/)?(nvcc|(?P<rocm>hipcc))\b(?![./-]\w)|(?P<path>[^\s'"]{0,200}/)?\b(nvcc|(?P<rocm>hipcc))(\.exe)?'(
      failed)?:? (command not found|not found|No such file|is not recognized|未找到命令|不是内部)|(Failed
      to|Could not|Couldn't|Cannot|Can't|Unable to) (find|locate) (the )?'(nvcc|(?P<rocm>hipcc))\b|nvcc' (binary |executable )?(was not
      found|is not found|not in path|could not be (located|found))|Permission denied: 'nvcc'|command not found: nvcc
    literals: [
      no such file, command not found, nvcc not found, "nvcc: not found", hipcc not found, "hipcc: not found", exe not found,
      "exe: not found", failed not found, "failed: not found", was not found, is not found, not recognized, not in path, could not be,
      find nvcc, locate nvcc, the nvcc, find hipcc, locate hipcc, the hipcc, "denied: nvcc", 未找到命令, 不是内部, 没有那个文件]
    # At a prompt, a missing nvcc is usually just a version that the reporter could not look up.
    when: >
      installing or (not clue.environment_dump
      and (path or line is like("make(.[0-9]+.)?: |/bin/sh: |: line [0-9]+: ")
      or not line is like("command not found|is not recognized|Command 'nvcc' not found|未找到命令|不是内部")))
    confidence: high
    examples:
      - "FileNotFoundError: [Errno 2] No such file or directory: '/usr/local/cuda/bin/nvcc'"
      - "PermissionError: [Errno 13] Permission denied: 'nvcc'"
      - "/bin/sh: 1: /usr/local/cuda/bin/nvcc: not found"
      - "./make.sh: line 8: nvcc: command not found"
      - "RuntimeError: Could not find nvcc and default cuda_home='/usr/local/cuda' doesn't exist"
    counterexamples:
      - "error: command '/usr/local/cuda/bin/nvcc' failed with exit code 1"
      - "$ nvcc --version\nbash: nvcc: command not found"

  - id: cmake
    regex: >-
      No CMAKE_(CUDA|(?P<rocm>HIP))_COMPILER could be found|CMAKE_CUDA_COMPILER(-NOTFOUND| not set, after)|CUDA_TOOLKIT_ROOT_DIR not
      found or specified|Specify CUDA_TOOLKIT_ROOT_DIR|Could NOT find (CUDA|CUDAToolkit) \(missing|CUDA Toolkit (was )?not found|cannot find the CUDA
      libraries|Failed to find (?P<rocm>ROCm) root directory|configuration file provided by '(?P<rocm>hip|hipblas|rocblas)' with|No
      (?P<toolset>CUDA toolset) found|Your CUDA environment is invalid|Dependency 'cuda' not found|CMAKE_CUDA_COMPILER:
      .{1,200} is not a full path
    when: not line is like("^-- ") or clue.cmake_error
    counts: subject
    examples: ["CMake Error at CMakeLists.txt:2 (project):\n  No CMAKE_CUDA_COMPILER could be found."]
    counterexamples: ["-- Could NOT find CUDA (missing: CUDA_INCLUDE_DIRS)\n-- Configuring done"]

  - id: header
    regex: >-
      (?<![\w/.-])(?P<header>(cuda|cuda_runtime(_api)?|cuda_[bf]p?\w+|cuda_profiler_api|cublas(_v2|Lt)?|cusparse|cusolver\w+|curand\w*|cufft|nvrtc|cudnn\w*|nccl|crt/host_\w+|thrust/\w+|(?P<rocm>hip/hip_runtime(_api)?|hipblas/hipblas|hipsparse/hipsparse|rocblas/rocblas))\.h|nv/target|cub/cub\.cuh)'(:?
      No such file|:? (没有那个文件|Datei oder|Aucun fichier)| file not found|> \| \^~+ compilation terminated)|(cannot open (source|include)
      file|无法打开包括文件):? ['"“](?P<header>(cuda\w*|cublas\w*|cusparse|cudnn|crt/host_\w+)\.h)
    literals: [no such file, file not found, cannot open source file, cannot open include file, 没有那个文件, 无法打开包括文件,
      Datei oder, Aucun fichier, compilation terminated]
    confidence: high
    priority: 5
    examples:
      - "src/ops.cpp:3:10: fatal error: cuda_runtime.h: No such file or directory"
      - "ops.cpp(3): fatal error C1083: Cannot open include file: 'cuda_runtime_api.h': No such file or directory"
      - "    6 | #include <cusparse.h>\n      |          ^~~~~~~~~~~~\ncompilation terminated."
    counterexamples: ["src/ops.cpp:3:10: fatal error: ops/cuda.h: No such file or directory"]

  - id: link
    regex: (cannot find|unable to find library) -l(?P<header>cudart(_static)?|cudadevrt|cublas(Lt)?|cusparse|curand|cufft|nvrtc)\b|cannot open (input )?file '(?P<header>cudart|cublas)\.lib
    priority: 5
    confidence: high
    examples: ["/usr/bin/ld: cannot find -lcudart: No such file or directory"]
    counterexamples: ["/usr/bin/ld: cannot find -lcuda: No such file or directory"]

  - id: run-time-compiler
    regex: >-
      libdevice not found at|Can't find libdevice directory|Couldn't (invoke|find a suitable version of) ptxas|libNVVM cannot be
      found|Failed to (find CUDA headers|auto-detect CUDA root)
    counts: subject
    examples: ["InternalError: libdevice not found at ./libdevice.10.bc"]
    counterexamples: ["Using libdevice at /usr/local/cuda/nvvm/libdevice"]

clues:
  isolated_torch: (pip-build-env-|builds-v\d)\S{0,120}-packages[/\\]+torch[/\\]
  other_reason: 'No CUDA runtime is found|Is CUDA available: False|is_available\(\).{0,20}False|Cuda compilation tools, release'
  said_to_be_set: CUDA_(HOME|PATH)' is (already |correctly |definitely )?(set|in my env)|despite having (it|CUDA_\w+) set
  joins_nvcc: {regex: "\\+ ?'/bin/nvcc", within: 3}
  environment_dump: 'NVCC: Not Available'
  cmake_error: {regex: CMake Error, within: 4}

let:
  apart: header is like("cudnn|nccl")
  malformed: path is like(":/")

verdict:
  - {when: rocm, say: The build cannot find ROCm}
  - {when: toolset, say: "Visual Studio lacks the CUDA toolkit's build integration"}
  - {when: apart, say: "The build cannot find {{ (header | lookup(facts.cuda_libraries.libraries)).name or 'NCCL' }}'s headers"}
  - {when: pattern == "run-time-compiler", say: "The CUDA toolkit's compiler files cannot be found"}
diagnosis:
  - {when: rocm, say: "Compiling for AMD GPUs needs `hipcc` and ROCm's headers, which torch's wheels do not include."}
  - {when: toolset, say: "The toolkit's installer adds it only to a Visual Studio that is already there."}
  - {when: apart, say: "`{{ header }}` is not part of the CUDA toolkit; it comes with a development package of its own."}
  - {when: env.os == "macos", say: "It compiles code for NVIDIA GPUs, and there is no CUDA for current Macs."}
  - {when: malformed, say: "`CUDA_HOME` holds a colon, as if it were a list. It must be one folder."}
  - {when: pattern == "run-time-compiler", say: "GPU kernels are compiled while the program runs, which needs parts of the toolkit that the driver does not have."}
  - {when: env.toolkit and header, say: "You have CUDA {{ env.toolkit }}, but `{{ header }}` is not where the build looks."}
  - {when: env.toolkit, say: "You have CUDA {{ env.toolkit }}, but the build does not look where it is."}
  - "It needs `{{ header }}` from the toolkit. The GPU driver and the CUDA libraries in wheels are not enough to compile with."
  - Compiling GPU code needs `nvcc`, which comes with neither the GPU driver nor PyTorch.
notes:
  - when: clue.isolated_torch and not rocm and env.os != "macos"
    say: The installer also fetched a torch of its own for this build; add `--no-build-isolation` to build against yours.

remedies:
  - when: build and not rocm
    goal: {skip_build: true}
    examples:
      - |
        Python 3.11, PyTorch version: 2.4.1+cu121
        Collecting flash-attn
          Downloading flash_attn-2.8.3.tar.gz (8.4 MB)
          Preparing metadata (setup.py) ... error
          OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.
  - when: rocm
    say: Install ROCm's development packages in the version that your torch was built for, and set `ROCM_HOME` to their folder, usually `/opt/rocm`.
    check: hipcc --version
    examples: ["OSError: ROCM_HOME environment variable is not set. Please set it to your ROCm install root."]
  - when: clue.said_to_be_set and line is like("CUDA_HOME environment variable") and env.os != "macos"
    say: >
      A CPU-only torch ignores `CUDA_HOME`{{ ", and that is the kind that an isolated build fetches on Windows" if env.os == "windows" else "" }}. See that this prints a version:
    run: python -c "import torch; print(torch.version.cuda)"
    then: If it prints `None`, install a CUDA build of torch. Then install again with `--no-build-isolation`.
    check: {say: The build should get past this error.}
    examples: ["OSError: CUDA_HOME environment variable is not set.\n\nBut CUDA_HOME is already set."]
  - when: toolset
    say: Run the CUDA toolkit's installer again, with "Visual Studio Integration" selected.
    check: &again {say: Run the command that failed again.}
    examples: ["CMake Error at CMakeDetermineCompilerId.cmake:614 (message):\n  No CUDA toolset found."]
  - when: apart
    goal: {provide_cuda_library: {library: 'header | replace(".h", "") | lookup(facts.cuda_libraries.libraries)', headers: true}}
    check: *again
    examples: ["torch==2.4.1+cu121\ncommon.h:9:10: fatal error: cudnn.h: No such file or directory"]
  - when: pattern == "run-time-compiler" and line is like("libdevice|ptxas") and env.os != "windows"
    say: "Install the CUDA toolkit if you have none, and tell XLA where it is:"
    set_env: {XLA_FLAGS: --xla_gpu_cuda_data_dir=/usr/local/cuda}
    check: *again
  - goal:
      cuda_toolkit:
        isolated: clue.isolated_torch
        headers: header
        not_in_place: path is like("^/usr/local/cuda[0-9.-]*/bin/$")
        for_torch: package.uses_torch or line is like("CUDA_HOME")
    check: {run: nvcc --version, say: should print its release.}
links:
  - {url: "https://developer.nvidia.com/cuda-toolkit-archive", title: CUDA toolkit downloads, when: not (rocm or apart or env.toolkit or env.os == "macos")}
