format: 1
title: The build needs a compiler, and none is installed
source: >-
  Real builds in a minimal Debian; the messages of setuptools, CMake, Meson, autoconf, Cargo, setuptools-rust, maturin,
  Triton and TorchInductor; package names as in facts/headers.yaml; MSBuild's and Xcode's messages and the winget and
  rustup commands, as public projects quote them
explains: [extension-not-built, extension-not-loaded]

patterns:
  - id: not-run
    regex: >-
      command '([^'\n]{0,200}[/\\])?(?P<tool>[\w.+-]{2,60})' failed: (No such file|None)|unable to execute
      '(\S{0,200}/)?(?P<tool>[\w.+-]{2,60})': No such file|\[Errno 2\] [^:\n]{5,60}: '(\S{0,200}/)?(?P<tool>[\w.+-]{2,60})(?![\w/.+-])|Command
      '\['(which|where)', '(?P<tool>[\w.+-]{2,60})'\]' returned non-zero
    when: tool | lookup(data.compilers) and not asked_for_version
    confidence: high
    examples:
      - "error: command 'gcc' failed: No such file or directory"
      - "error: [Errno 2] No such file or directory: 'x86_64-linux-gnu-gcc'"
      - "unable to execute 'x86_64-conda_cos6-linux-gnu-gcc': No such file or directory"
      - "subprocess.CalledProcessError: Command '['where', 'cl']' returned non-zero exit status 1."
    counterexamples: ["error: command 'gcc' failed with exit status 1", "error: command 'swig' failed: No such file or directory"]

  - id: shell
    regex: >-
      (?<![\w.+-])(?P<tool>[\w.+-]{2,60})(: (command not found|not found|No such file or directory|未找到命令)|' (is not recognized
      as|不是内部))|command not found: (?P<tool>[\w.+-]{2,60})
    when: tool | lookup(data.compilers) and not asked_for_version and tool == tool | lower
    unless: ^-- |checking for|(which|version) ?[:=]
    counts: install
    examples: ["$ make\n/bin/sh: 1: cc: not found\nmake: *** [Makefile:12: ops.o] Error 127"]
    counterexamples: ["$ gcc --version\nbash: gcc: command not found", "$ make\ngcc: error: ops.cc: No such file or directory"]

  - id: under-nvcc
    regex: "(?<![\\w.+-])(?P<tool>gcc|g\\+\\+): No such file or directory nvcc fatal"
    confidence: high
    explains: [cuda-toolkit-missing]
    examples: ["gcc: No such file or directory\nnvcc fatal   : Failed to preprocess host compiler properties."]
    counterexamples: ["gcc: error: ops.cu: No such file or directory\nnvcc fatal   : No input files specified"]

  - id: msvc
    regex: >-
      Visual C\+\+ \d+(\.\d)? (or \w+ )?(is )?required|Unable to find vcvarsall|Unable to find a compatible Visual
      Studio|could not find any instance of Visual Studio|Cannot find compiler 'cl\.exe'|Compiler: cl is not
      found|Could not (find|parse) \S*vswhere|Failed to find MSBuild|linker 'link\.exe' not found|Could not locate a supported
      Microsoft Visual C\+\+|Building windows wheels for Python [\d.]+ requires Microsoft Visual Studio|Running 'nmake'
      '-\?' failed|You must use Visual Studio to build a python extension
    literals: [Visual C, vcvarsall, Visual Studio, Cannot find compiler, cl is not found, vswhere, Failed to find MSBuild, link.exe, nmake]
    confidence: high
    priority: 1
    examples:
      - 'error: Microsoft Visual C++ 14.0 or greater is required. Get it with "Microsoft C++ Build Tools"'
      - "nvcc fatal   : Cannot find compiler 'cl.exe' in PATH"
      - "CMake Error at CMakeLists.txt:3 (project):\n  Running\n   'nmake' '-?'\n  failed with:"
    counterexamples: ["Microsoft Visual C++ Redistributable is not installed, this may lead to the DLL load failure."]
    unless: redistributable

  - id: msvc-warning
    regex: Error checking compiler version for cl\b
    warning: true
    examples: [{title: Error checking compiler version for cl, body: "UserWarning: Error checking compiler version for cl: [WinError 2]"}]
    counterexamples: ["UserWarning: Error checking compiler version for cl: [WinError 2]\nops.cu(3): error: expected a \";\""]

  - id: windows-sdk
    regex: C1083:[^:\n]{0,60}[:：] ?'(io|basetsd|corecrt|stdio|stddef|crtdefs|windows|assert|math)\.h|LNK1158:.{0,40}rc\.exe|LNK1104:.{0,40}\b(kernel32|msvcrt|ucrt)\.lib|error MSB8036
    examples:
      - "pyconfig.h(59): fatal error C1083: Cannot open include file: 'io.h': No such file or directory"
      - "error MSB8036: The Windows SDK version 10.0.22621.0 was not found."
    counterexamples: ["ops.c(3): fatal error C1083: Cannot open include file: 'unistd.h': No such file or directory"]

  - id: toolset
    regex: error MSB8020:.{0,80}?\b(?P<toolset>v1\d\d)\b
    confidence: high
    examples: ["error MSB8020: The build tools for v142 (Platform Toolset = 'v142') cannot be found."]
    counterexamples: ["error MSB8020: The build tools for WindowsKernelModeDriver10.0 cannot be found."]

  - id: xcode
    regex: >-
      invalid active developer path|missing xcrun at|xcode-select: (note|error): No developer tools were found|agreed to the
      Xcode(/iOS)? license
    confidence: high
    priority: 1
    examples: ["xcrun: error: invalid active developer path (/Library/Developer/CommandLineTools), missing xcrun at: /Library/Developer/CommandLineTools/usr/bin/xcrun"]
    counterexamples: ["xcode-select: note: Command line tools are already installed."]

  - id: rust
    regex: >-
      (can'?t|can ?not|could not) find (a |the )?Rust compiler|Cargo, the Rust package manager, is not installed|Do you have cargo in your PATH|rustc, the rust
      compiler, is not installed|rustup could not choose a version of (cargo|rustc)|no (override and no )?default toolchain (set|configured)
    confidence: high
    examples: ["error: can't find Rust compiler", "Cargo, the Rust package manager, is not installed or is not on PATH."]
    counterexamples: ["If you did intend to build this package from source, try installing a Rust compiler"]

  - id: build-system
    regex: >-
      No CMAKE_(?P<language>C|CXX|Fortran)_COMPILER could be found|CMAKE_(?P<language>C|CXX|Fortran)_COMPILER not
      set|The CMAKE_(?P<language>C|CXX|Fortran)_COMPILER: \S+ is not a full path|Could not find (the )?compiler
      (set|specified) in (the )?environment variable (CC|CXX|FC)\b|Unknown compiler\(s\): \[\['(?P<tool>[\w.+-]+)|no acceptable C compiler
      found|(no|No suitable) (?P<language>Fortran) (90 )?compiler found|has (?P<language>Fortran) sources but no|linker 'cc' not found|(cannot execute|error
      trying to exec) '(cc1|cc1plus|(?P<language>f951))\b|Failed to find tool(\. Is)? '(gcc|cc|c\+\+|g\+\+)(?![\w.-])|Cannot find gcc or CC
    when: not clue.make_missing
    unless: cython
    confidence: high
    examples:
      - "CMake Error at CMakeLists.txt:2 (project):\n  No CMAKE_CXX_COMPILER could be found."
      - "../meson.build:82:0: ERROR: Unknown compiler(s): [['gfortran'], ['flang'], ['nvfortran']]"
      - "gcc: fatal error: cannot execute ‘cc1plus’: execvp: No such file or directory"
    counterexamples:
      - "-- Looking for a Fortran compiler - NOTFOUND"
      - "CMake Error: CMake was unable to find a build program corresponding to \"Ninja\".\nCMake Error: CMAKE_C_COMPILER not set, after EnableLanguage"

  - id: jit
    regex: Failed to find C compiler|No working C\+\+ compiler found|Could not find MSVC/GCC/CLANG installation|Unsupported compiler -- at least C\+\+11 support is needed
    confidence: high
    when: not line is like("Unsupported") or not env.gcc
    examples: ["RuntimeError: Failed to find C compiler. Please specify via CC environment variable."]
    counterexamples: ["-- Check for working C compiler: /usr/bin/cc - skipped"]

  - id: c-library
    regex: >-
      fatal error: '((stdio|stdlib|limits|assert|string)\.h\b|(iostream|cstddef|cstdlib|cstdint|vector|string|cmath)' file not found)|cannot find (crt1|crti|Scrt1)\.o
    when: env.os != "windows" and not line is like("c\\+\\+/[\\d.]+/c(stdlib|math)")
    examples: ["Python.h:23:12: fatal error: stdlib.h: No such file or directory"]
    counterexamples: ["/usr/include/c++/9/cstdlib:75:15: fatal error: stdlib.h: No such file or directory"]

  - id: stated
    regex: >-
      (?<![\w./-])((?P<tool>gcc|g\+\+|cl\.exe|gfortran|rustc)|(?P<language>C|C\+\+|Fortran|Rust) compiler)' (is |was )?(not (found|installed)|missing(?! (from|an?|the)\b))|(can'?t|can
      ?not|could not|unable to) find (a |the )?'((?P<tool>gcc|g\+\+|cl\.exe|gfortran)(?![\w/-]|\.\w| \d| version)|(?P<language>C|C\+\+|Fortran) compiler)|(needs?|requires?|asks for)
      (the )?(Microsoft )?(?P<language>Visual) C\+\+ (1\d|Build Tools)|(fails?|install\S{0,3}) [^\n]{0,60}?(without|lacking) an? ((?P<language>C|C\+\+|Fortran|Rust) )?compiler\b(?! (flag|option|warn|error))
    literals: [gcc not, gcc is, gcc was, gcc missing, g not found, g is not, g is missing, cl.exe, gfortran, rustc not, rustc is, compiler not, compiler is, compiler was, compiler missing, find gcc, find g, find a C, find the C, find C compiler, Fortran compiler, Visual C, without a compiler, lacking a compiler, C compiler, Rust compiler]
    when: >
      line is not like("\\b(if|whether|unless)\\b") and (marker.install_command or marker.install_complaint or title.install_title)
      and (line is not like("without|lacking") or line is like("fail|can.?t|cannot|unable"))
    unless: ^-- |checking for|redistributable|fall(ing|s)? ?back|, using\b
    counts: subject
    consequence: true
    examples:
      - {title: Rust compiler not found when installing, body: It stops at the tokenizer.}
      - {title: cl.exe not found, body: I run python setup.py install and it stops.}
    counterexamples: [{title: Build with Clang if gcc is not found, body: It would save a step.}]

clues:
  unix_shell: MSYS_NT|MINGW\d\d|CYGWIN_NT|\bmsys(2|64)\b
  version_query: {regex: '^[^\n]{0,60}[$#>%] [^\n]{0,100}--version$', within: 1}
  system_python: /usr/(include|lib)/python3|dist-packages
  make_missing: unable to find a build program corresponding to '(Ninja|Unix)

data:
  compilers:
    gcc cc g++ c++ clang clang++ gcc-[0-9]* g++-[0-9]* clang-[0-9]* clang++-[0-9]* *-gnu*-gcc *-gnu*-g++ *-gnu*-cc *-gnu*-c++ *-musl-gcc *-clang *-clang++ gcc.exe: C
    cl cl.exe nmake nmake.exe icl: MSVC
    gfortran *-gfortran ifort: Fortran
    cargo rustc: Rust
  programs: {C: g++, Fortran: gfortran, Rust: cargo}

let:
  # An issue form's questions about the machine.
  asked_for_version: clue.version_query
  wanted: >
    "MSVC" if pattern in ("msvc", "msvc-warning", "windows-sdk", "toolset") or language is like("visual")
    else tool | lookup(data.compilers) or ("Rust" if pattern == "rust" or language is like("rust") else "Fortran" if language is like("fortran|f951") else "C")
  msys: wanted == "C" and clue.unix_shell and pattern == "shell"
  windows: wanted == "MSVC" or (wanted == "C" and env.os == "windows" and not msys)
  off_path: line is like("cl\\.exe|\\bcl\\b") and pattern != "build-system"
  particular: wanted == "C" and tool is like("clang|-\\d+$")

verdict:
  - when: line is like("license")
    say: Apple's compiler does not run until its licence is accepted
  - when: pattern == "windows-sdk"
    say: The compiler cannot find the Windows SDK
  - when: toolset
    say: The build asks for the MSVC toolset {{ toolset }}, which is not installed
  - when: windows
    say: Microsoft's C++ compiler is needed, and was not found
  - when: wanted == "C" and env.os == "macos" or pattern == "xcode"
    say: Apple's command line tools are missing or incomplete
  - when: pattern == "c-library"
    say: The C toolchain is incomplete, as it lacks the standard library's development files
  - when: particular
    say: The build asks for the compiler `{{ tool }}`, which is not installed
  - A {{ "C or C++" if wanted == "C" else wanted }} compiler is needed, and none was found
diagnosis:
  - when: not installing
    say: This step compiles code on your machine.
  - "`{{ culprit }}` is being compiled from source here, not installed from a prebuilt wheel."
  - The package is being compiled from source here, not installed from a prebuilt wheel.

remedies:
  # Nearly every project in Rust publishes wheels, so that holds without the index too.
  - when: build
    goal: {skip_build: {confirmed: pattern != "rust" or not build.from_index}}
    check: {say: The install runs to its end.}
    examples: ["Collecting tiktoken==0.3.3\n  Downloading tiktoken-0.3.3.tar.gz (25 kB)\nBuilding wheel for tiktoken (pyproject.toml) ... error\nerror: can't find Rust compiler"]
  - when: line is like("license")
    say: "Read and accept it:"
    run: sudo xcodebuild -license
    then: Then run the command that failed again.
    check: cc --version
    examples: ["You have not agreed to the Xcode license agreements."]
  - when: msys
    say: This shell runs GCC, not Microsoft's compiler. Install GCC with the package manager of your MSYS2 or Cygwin, and run the command again in that shell.
    check: g++ --version
    examples: ["dev@pc MINGW64 ~/ops\n$ make\n/bin/sh: line 1: cc: command not found\nmake: *** [Makefile:12: ops.o] Error 127"]
  - when: pattern in ("toolset", "windows-sdk")
    say: >
      In the Visual Studio Installer, choose Modify, and under "Individual components" add the
      {{ toolset ~ " build tools" if toolset else "Windows SDK (the version in the error, if it names one)" }}. Then build
      from the "x64 Native Tools Command Prompt".
  - goal:
      provide_compiler:
        language: '"Apple" if pattern == "xcode" else wanted'
        on_path: off_path
        instead_of_another: particular
        from_conda: tool is like("conda")
        python_headers: clue.system_python
    check:
      - {when: windows and off_path, run: cl, say: should print its version in that prompt.}
      - {when: windows or tool is like("conda"), say: The build gets past this error.}
      - {run: "{{ data.programs[wanted] }} --version"}
