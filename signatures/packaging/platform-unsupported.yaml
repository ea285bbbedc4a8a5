format: 1
title: The package does not support this operating system or processor
source: The wheels that each listed project publishes; the package profiles; the messages of uv and of setup scripts in public reports
explains: [no-matching-distribution, dependency-conflict, module-not-installed, dev-headers-missing, source-incompatible]

patterns:
  - id: no-wheel
    regex: >-
      (satisfies the requirement|No matching distribution found for|Unable to find installation candidates for|Distribution)
      '(?P<culprit>[a-z][\w.-]*)
    when: excluded
    confidence: high
    examples:
      - |
        C:\work> pip install triton
        ERROR: No matching distribution found for triton
      - "ERROR: Could not find a version that satisfies the requirement pywin32==306 (from versions: none)"
    counterexamples:
      - |
        user@box:/home/user$ pip install triton==9.0
        ERROR: No matching distribution found for triton==9.0

  - id: failed-build
    regex: (Failed building wheel for|Failed to build) '(?P<culprit>[a-z][\w.-]*)
    when: excluded
    consequence: true
    examples:
      - |
        C:\work> pip install mamba-ssm
        ERROR: Failed building wheel for mamba-ssm
    counterexamples:
      - |
        C:\work> pip install xformers
        ERROR: Failed building wheel for xformers

  - id: uv
    regex: (?<![\w.-])(?P<culprit>[a-z][\w.-]{0,60})(\{[^}]{1,200}\})?\S{0,40} (has|have) no wheels with a matching platform tag( \(e\.g\., '(?P<tag>\w+))?
    when: excluded or (tag_system and clue.offered and clue.offered.tags is not like(tag_system))
    confidence: high
    priority: 5
    examples:
      - |
        Because acme==1.0 has no wheels with a matching platform tag (e.g., `win_amd64`) and you require acme==1.0, we can conclude that your requirements are unsatisfiable.
        hint: Wheels are available for `acme` (v1.0) on the following platform: `manylinux_2_28_x86_64`
    counterexamples:
      - |
        Because acme==1.0 has no wheels with a matching platform tag (e.g., `manylinux_2_17_x86_64`) and you require acme==1.0, we can conclude that your requirements are unsatisfiable.
        hint: Wheels are available for `acme` (v1.0) on the following platform: `manylinux_2_28_x86_64`

  - id: refused
    regex: >-
      (Error|Exception):? .{0,80}?((does not|doesn't|do not) (currently |yet )?(support|work on|run on)|(is not|isn't|not) (currently |yet )?(supported|available|meant
      to work) (on|for)) (native )?(Windows|win32|macOS|Mac OS|OS ?X|darwin|Linux|aarch64|arm64|32-bit|this (platform|operating system))\b(?! ?(\d|XP|Vista))|\bonly
      (supports|supported on|works on|runs on|available on) (64-bit )?(Linux|Windows|macOS|POSIX|Unix)\b(?! \d)|(Error|Exception):? .{0,40}?((Windows|macOS|Darwin) is not
      (currently |yet )?supported|Unsupported (platform|operating system|OS)\b|only (Linux|Windows|macOS)( and \w+)? (is|are) supported)
    when: line is like("Error|Exception") or clue.script_failed
    counts: install
    examples:
      - |
        Getting requirements to build wheel ... error
        RuntimeError: uvloop does not support Windows at the moment
      - |
        Preparing metadata (setup.py) ... error
        AssertionError: acme only supports Linux platform (including WSL).
    counterexamples:
      - |
        Traceback (most recent call last):
          File "train.py", line 3, in <module>
        RuntimeError: Windows is not yet supported for torch.compile

  - id: unix-module
    regex: No module named '(?P<module>fcntl|termios|resource|pwd|grp|readline|_curses)\b(?![.\w])|module '(os|signal|socket|select)' has no attribute '(?P<module>uname|gete?[ug]id|fork|setsid|getpgid|killpg|mkfifo|sysconf|sched_[gs]etaffinity|register_at_fork|(?-i:SIG[A-Z\d]+)|AF_UNIX|e?poll)\b
    when: env.os == "windows" or (not env.os and module in ("fcntl", "termios", "SIGALRM"))
    confidence: high
    counts: subject
    examples:
      - |
        File "C:\env\Lib\site-packages\acme\utils.py", line 4, in <module>
        ModuleNotFoundError: No module named 'fcntl'
    counterexamples: ["ModuleNotFoundError: No module named 'resource.loader'"]

  - id: windows-module
    regex: No module named '(?P<module>_?winreg|msvcrt|winsound)\b|(module 'ctypes' has no attribute|cannot import name) '(?P<module>windll)\b
    when: env.os in ("linux", "macos")
    counts: subject
    confidence: high
    examples:
      - |
        File "/home/u/.venv/lib/python3.11/site-packages/acme/keys.py", line 4, in <module>
        ModuleNotFoundError: No module named 'msvcrt'
    counterexamples:
      - |
        File "C:\env\Lib\site-packages\acme\keys.py", line 4, in <module>
        ModuleNotFoundError: No module named '_winreg'

  - id: unix-header
    regex: C1083:? .{0,60}'(?P<header>unistd|sys/(mman|socket|ioctl|xattr|resource|wait|epoll|un)|termios|netinet/in|arpa/inet|dlfcn)\.h\b
    examples: ["ops.c(4): fatal error C1083: Cannot open include file: 'sys/mman.h': No such file or directory"]
    counterexamples: ["ops.c(4): fatal error C1083: Cannot open include file: 'zlib.h': No such file or directory"]
    priority: 5

  - id: gcc-options
    regex: D8021 ?:.{0,40}?/(?P<option>W[a-z][\w=-]+)
    confidence: high
    examples: ["cl : Command line error D8021 : invalid numeric argument '/Wno-cpp'"]
    counterexamples: ["cl : Command line warning D9002 : ignoring unknown option '-std=c99'"]

  # Builds also probe for these, so any other cause outweighs them.
  - id: x86-only
    regex: >-
      \b(imm|x86|[xept]mm)intrin\.h'(: No such file| file not found)|unrecognized command.line option '-m(sse[\d.]*|avx2?|f16c)(?![\w-])|unsupported option '-m(sse|avx)[\w.]*' for target
      '(arm|aarch)
    when: env.arch != "x86_64"
    counts: subject
    consequence: true
    examples: ["ops.c:2:10: fatal error: immintrin.h: No such file or directory", "c++: error: unrecognized command-line option ‘-msse2’"]
    counterexamples: ["c++: error: unrecognized command-line option ‘-mavx512fp16’"]

  - id: triton
    regex: No module named '(?P<culprit>triton)\b(?![.\w])
    when: env.os in ("windows", "macos") and not clue.optional_triton
    counts: subject
    confidence: high
    examples:
      - |
        File "C:\env\Lib\site-packages\acme\kernels.py", line 4, in <module>
        ModuleNotFoundError: No module named 'triton'
    counterexamples:
      - |
        A matching Triton is not available, some optimizations will not be enabled
        File "C:\env\Lib\site-packages\xformers\__init__.py", line 55, in _is_triton_available
        ModuleNotFoundError: No module named 'triton'

  - id: stated
    regex: >-
      (can.?t|cannot|can not|unable to|fail(s|ed)? to|error|problems?) install(ing)? '(?P<culprit>[a-z][\w-]*)' (on|in|under|for)
      (windows|win ?1[01]|mac|linux|ubuntu)|(?<![\w.-])(?P<culprit>[a-z][\w-]{0,40})' ((does|wo) ?n.?t|does not|fails to|cannot be) install(ed)? on (windows|mac|linux|ubuntu)
    when: excluded
    consequence: true
    examples: [{title: "Cannot install mamba-ssm on Windows", body: "It fails every time."}, {title: "pywin32 does not install on Linux", body: "It is in requirements.txt."}]
    counterexamples: [{title: "Cannot install xformers on Windows", body: "It fails every time."}]

  - id: cuda-on-mac
    regex: >-
      CUDA_HOME' (env(ironment)? variable )?(is not (set|defined)|does not exist)|Cannot find CUDA_HOME|No such file or directory:?
      '(\S{0,200}/)?nvcc\b(?![./-]\w)|nvcc' was not found|No CMAKE_CUDA_COMPILER could be found
    literals: [CUDA_HOME, No such file or directory, nvcc was not found, CMAKE_CUDA_COMPILER]
    when: env.os == "macos"
    counts: install
    explains: [cuda-toolkit-missing]
    confidence: high
    priority: 5
    examples:
      - |
        Collecting acme
        File "/Users/kim/venv/lib/python3.11/site-packages/torch/utils/cpp_extension.py", line 2416, in _join_cuda_home
        OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.
    counterexamples:
      - |
        Collecting acme
        File "/home/kim/venv/lib/python3.11/site-packages/torch/utils/cpp_extension.py", line 2416, in _join_cuda_home
        OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.

  - id: deepspeed
    regex: Unable to pre-compile (?P<op>async_io|sparse_attn|gds)\b|LNK1181:[^\n]{1,60}\b(?P<op>aio)\.lib
    when: env.os == "windows" and (op != "aio" or clue.deepspeed_install and not marker.success and not clue.pre_compile)
    confidence: high
    examples:
      - |
        File "C:\Temp\pip-install-a\deepspeed\setup.py", line 48, in abort
        AssertionError: Unable to pre-compile async_io
    counterexamples:
      - |
        File "/home/u/DeepSpeed/setup.py", line 48, in abort
        AssertionError: Unable to pre-compile async_io

  - id: vllm
    regex: (?P<culprit>vLLM) only supports Linux platform
    when: marker.install_failed
    consequence: true
    examples:
      - |
        vLLM only supports Linux platform (including WSL). Building on win32, so vLLM may not be able to run correctly
        error: subprocess-exited-with-error
    counterexamples: ["The docs say that vLLM only supports Linux platform."]

  # Model code imports these for speed, and runs without them.
  - id: optional-cuda
    regex: >-
      (No module named|not found in your environment:|the package) '(?P<culprit>flash[-_]attn)\b(?!\.?\w)
    when: env.os == "macos"
    counts: subject
    confidence: high
    examples: ["I use a MacBook.\nImportError: This modeling file requires the following packages that were not found in your environment: flash_attn."]
    counterexamples: ["On Ubuntu: ModuleNotFoundError: No module named 'flash_attn'"]

clues:
  deepspeed_install: (pip3? install|Collecting) deepspeed\b
  pre_compile: Unable to pre-compile
  offered: {regex: '(Wheels are available for .{1,100} on|only has wheels for) the following platforms?: (?P<tags>.{1,500})', within: 8}
  script_failed: {regex: 'Complete output|lines? of output|end of output', within: 3}
  optional_triton: {regex: 'matching Triton is not available|Error caught was|_is_triton_available', within: 8}
  mac: macosx_\d+_\d+_(arm64|x86_64|universal2)\.whl

data:
  names: {linux: Linux, windows: Windows, macos: macOS}
  tags: {"*linux*": linux, "win*": win, "macosx*": macosx}
  systems: {"*linux*": linux, "win*": windows, "macosx*": macos}
  projects:
    triton: {name: triton, systems: [linux]}
    faiss-gpu: {name: faiss-gpu, systems: [linux], instead: {windows: faiss-cpu, macos: faiss-cpu}}
    onnxruntime-gpu: {name: onnxruntime-gpu, systems: [linux, windows], instead: {macos: onnxruntime}}
    nvidia-nccl-cu1?: {name: NCCL, systems: [linux]}
    nvidia-cufile-cu1?: {name: cuFile, systems: [linux]}
    nvidia-cublas-cu1? nvidia-cudnn-cu1? nvidia-cuda-*-cu1? cupy-cuda*: {name: CUDA, systems: [linux, windows]}
    jax-cuda1?-plugin: {name: JAX's CUDA plugin, systems: [linux]}
    uvloop: {name: uvloop, systems: [linux, macos]}
    pywin32 pypiwin32: {name: pywin32, systems: [windows], marker: win32}
    pywinpty: {name: pywinpty, systems: [windows], marker: win32}
    windows-curses: {name: windows-curses, systems: [windows], marker: win32}
    triton-windows: {name: triton-windows, systems: [windows], marker: win32}
    pyobjc pyobjc-*: {name: PyObjC, systems: [macos], marker: darwin}
    tensorflow-macos: {name: tensorflow-macos, systems: [macos], marker: darwin}
    tensorflow-metal: {name: tensorflow-metal, systems: [macos], marker: darwin}

let:
  markable: row.marker or (row and line is like("from -r"))
  row: culprit | replace("_", "-") | lookup(data.projects)
  systems: row.systems if row else package.platforms
  system: tag | lookup(data.systems) or env.os or (clue.mac and "macos")
  tag_system: tag | lookup(data.tags)
  # pywin32 has wheels for every Python on Windows, so an empty list of versions means another system.
  excluded: >
    systems and (system not in systems if system else row.name == "pywin32" and line is like("versions: (none|[)])"))
  supported: systems | map("lookup", data.names) | listing
  name: row.name if row else package.name if package else culprit
  here: data.names[system] if system else "this system"
  on_windows: system == "windows" or pattern in ("unix-module", "unix-header") or line is like("(support|on) Windows|win32")
  needs: >
    "an x86-64 machine" if pattern == "x86-only" else "a machine with an NVIDIA GPU" if pattern == "cuda-on-mac"
    else supported if systems else "a system that it supports"

verdict:
  - {when: module == "_curses", say: Python for Windows comes without curses}
  - when: pattern == "optional-cuda"
    say: "flash-attn cannot be installed on a Mac"
  - {when: pattern == "x86-only", say: This source builds for x86 processors only}
  - {when: option, say: "This build is written for GCC or Clang, not for Microsoft's compiler"}
  - {when: pattern == "cuda-on-mac", say: "This build needs CUDA, which does not exist for current Macs"}
  - {when: op, say: "DeepSpeed's {{ 'async_io' if op == 'aio' else op }} operator cannot be built on Windows"}
  - {when: 'pattern in ("unix-module", "unix-header")', say: This code does not support Windows}
  - {when: pattern == "windows-module", say: This code runs on Windows only}
  - {when: excluded, say: "{{ name }} is not available for {{ here }}"}
  - "{{ name }} does not support {{ here }}"
  - The package does not support {{ here }}
diagnosis:
  - {when: module == "_curses", say: A separate package adds it.}
  - when: pattern == "optional-cuda"
    say: "It consists of kernels for NVIDIA and AMD GPUs. It only makes attention faster, so models run without it."
  - {when: pattern == "x86-only", say: "It uses SSE or AVX instructions, which a compiler for ARM or another processor does not have. No package can add them."}
  - {when: option, say: "It passes the warning option {{ '-' + option }}, which MSVC refuses."}
  - {when: pattern == "cuda-on-mac", say: "It compiles code for NVIDIA GPUs, so there is no toolkit to install and no `CUDA_HOME` to set."}
  - {when: op, say: "On Windows its setup compiles every operator by default, and this one needs libraries that only Linux has."}
  - {when: pattern == "unix-module", say: "It uses {{ module }}, which Python has on Unix only. No package can add it."}
  - {when: pattern == "windows-module", say: "It uses {{ module }}, which Python has on Windows only. No package can add it."}
  - {when: pattern == "unix-header", say: "It includes the Unix header {{ header + '.h' }}, which MSVC does not have."}
  - {when: excluded, say: "It is published for {{ supported }} only, so another version or installer will not help."}
  - Its wheels are for {{ clue.offered.tags | replace("`", "") }} only.
  - Its own setup refuses this system, so installing more tools will not help.

remedies:
  - when: module == "_curses"
    goal: {require: windows-curses}
    check: python -c "import curses"
    examples: ["Windows 10\nModuleNotFoundError: No module named '_curses'"]
  - when: op
    say: "Install it without precompiled operators:"
    set_env: {DS_BUILD_OPS: "0"}
    retry: true
  - when: row.name == "triton" and system == "windows"
    goal: {provide_module: true}
    then: That is a separate port, which provides the same module. Remove `triton` from your requirements, if it is listed there.
    examples: ["torch==2.7.1+cu128\nC:\\work> pip install triton\nERROR: No matching distribution found for triton"]
  - when: row.instead[system]
    goal: {replace: {requirement: "{{ row.instead[system] }}", remove: "{{ row.name }}"}}
    examples: ["C:\\work> pip install faiss-gpu\nERROR: No matching distribution found for faiss-gpu"]
  - when: markable
    goal: {only_on: {name: row.name, platform: row.marker or "linux", requirement: clue.not_found.requirement}}
    examples: ["Ubuntu 24.04\n$ pip install -r requirements.txt\nERROR: No matching distribution found for pywin32==306"]
  - when: markable or option
    say:
      - when: markable
        say: >
          Leave it out here. In a requirements file, end its line with `; sys_platform == "{{ row.marker or "linux" }}"`, so
          that it is installed only where it exists.
      - In a copy of the source, remove the `-W…` options from `setup.py` or `CMakeLists.txt`, and install from that folder. If other errors follow, the code needs Linux, which WSL provides.
  - when: on_windows and (not systems or "linux" in systems) and pattern != "x86-only"
    say: "Use Linux through WSL. In a terminal opened as administrator:"
    run: wsl --install
    then: Then install again inside the Linux terminal.
    check: {say: "`uname` prints `Linux` in the terminal where you install."}
  - say:
      - "{{ package.unsupported[system] }}"
      - "Leave it out of what you install. {{ package.fallback }}"
      - Use a build of it for your machine if it has one, or leave out the part of your project that needs it. Otherwise it needs {{ needs }}.
    check: false
check: {say: The install runs to its end.}
