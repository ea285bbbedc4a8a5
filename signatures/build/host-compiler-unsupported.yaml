format: 1
title: The C++ compiler is too new or too old for this build
source: >-
  Real runs of nvcc 13.0 with GCC 12 and 16; CUDA's crt/host_config.h and crt/math_functions.h (13.0 to 13.2); torch/utils/cpp_extension.py
  and c10/util/C++17.h; GCC's porting notes; public reports on MSVC, glibc 2.41 and Rust 1.73
explains: [extension-not-built, extension-not-loaded]

patterns:
  - id: gcc-too-new
    regex: >-
      unsupported GNU version(! gcc (versions later than (?P<limit>\d+))?)?|gcc versions later than (?P<limit>\d+)(\.\d)? are not supported|\((?P<env_gcc>\d[\d.]*)\)
      is greater than the maximum required version by CUDA (?P<env_toolkit>\d+\.\d)|greater than the maximum required version by CUDA
    confidence: high
    explains: &after_a_failed_probe [cuda-toolkit-missing, compiler-missing, source-incompatible, cuda-arch-list-invalid]
    examples:
      - "host_config.h:143:2: error: #error -- unsupported GNU version! gcc versions later than 12 are not supported!"
      - "RuntimeError: The current installed version of g++ (12.3.0) is greater than the maximum required version by CUDA 11.8."
    counterexamples: ["UserWarning: There are no g++ version bounds defined for CUDA version 12.4"]

  - id: gcc-headers
    regex: >-
      std_function\.h:\d+:\d+: (error|错误)|(amx\w+|avx512\w+)intrin\.h\(\d+\): error|identifier '(_Float(32|64|128)x?|__builtin_(ia32_\w+|dynamic_object_size))' is
      undefined|(include/c\+\+/\d[\d.]*/(type_traits|bits/\w+\.h|chrono|tuple)|bits/floatn(-common)?\.h)\(\d+\): error|pybind11/\S{0,20}cast\.h:\d+:\d+:
      error: expected template-name before|c\+\+/(6[\d.]*/)?tuple:\d+:\d+: error: (mismatched argument pack|wrong number of template|body of constexpr)
    when: (not line is like("std_function\\.h:") or line is like("parameter packs|参数包")) and (not line is like("tuple:") or clue.nvcc or line is like("c../6")) and not line is like("static assertion|no instance|no operator|incomplete type|cannot be referenced|no suitable")
    examples:
      - "/usr/include/c++/11/bits/std_function.h:435:145: error: parameter packs not expanded with ‘...’:"
      - '/usr/lib/gcc/x86_64-linux-gnu/13/include/amxtileintrin.h(42): error: identifier "__builtin_ia32_ldtilecfg" is undefined'
    counterexamples: ["/usr/include/c++/11/bits/std_function.h:435:9: error: static assertion failed: target must be copy-constructible"]

  - id: glibc
    regex: exception specification is incompatible with that of previous function '(?P<function>cospi|sinpi|rsqrt)
    confidence: high
    explains: *after_a_failed_probe
    examples: ['/usr/include/bits/mathcalls.h(79): error: exception specification is incompatible with that of previous function "cospi"']
    counterexamples: ['ops.cu(9): error: exception specification is incompatible with that of previous function "launch"']

  - id: msvc
    regex: >-
      unsupported Microsoft Visual Studio version|STL1002|expected CUDA (?P<least_cuda>\d+\.\d) or newer|Host compiler targets unsupported OS
    confidence: high
    explains: *after_a_failed_probe
    examples: ["host_config.h(153): fatal error C1189: #error:  -- unsupported Microsoft Visual Studio version! Only the versions between 2017 and 2022 (inclusive) are supported!"]
    counterexamples: ["-- Building for: Visual Studio 17 2022"]

  - id: mixed-msvc
    regex: STL1001|Unexpected compiler version, expected MSVC
    confidence: high
    explains: *after_a_failed_probe
    examples: ["yvals_core.h(378): fatal error C1189: #error:  STL1001: Unexpected compiler version, expected MSVC 19.22 or newer."]
    counterexamples: ["-- The CXX compiler identification is MSVC 19.22.27905.0"]

  - id: clang
    regex: unsupported clang version|The version \('[\d.]+'\) of the host compiler \('[\w ]+'\) is not supported
    confidence: high
    explains: *after_a_failed_probe
    examples: ["error: -- unsupported clang version! clang version must be less than 16 and greater than 3.2"]
    counterexamples: ["clang version 16.0.6"]

  - id: too-old
    regex: >-
      a too old version of (GCC|Clang|MSVC)(\. We need GCC (?P<least>\d+))?|is less than the minimum required version by CUDA( (?P<env_toolkit>\d+\.\d))?|requires GCC
      >= ?(?P<least>\d+)|GCC (version )?(must be at least|>=) ?(?P<least>\d+)[\d.]*( is required|!)|GCC-?(?P<least>\d+)[\d.]* or (newer|later|higher) is
      required|\b(GCC|g\+\+) (version )?(\(?[\d.]+\)? )?is too old|(unrecognized command.line option|invalid value) '(-std=)?(c|gnu)(\+\+)?(11|14|17|20|2a)\b|loop initial declarations are only allowed in C99|C\+\+ Compiler does not support
      -std=c\+\+\d\d|requires the language dialect 'CXX\d\d|compiler (that )?(does not|doesn't) support C\+\+ ?\d\d|compiler with support for C\+\+\d\d language
      features is required|fatal error: '(stdatomic\.h|filesystem|optional|variant|string_view|charconv|span|concepts)(: No such|' file not found)
    literals: [loop initial declarations, too old version, is too old, minimum required version, requires GCC, must be at least, is required, GCC version, unrecognized command, invalid value, does not support, doesn't support, language dialect, stdatomic.h, "error: filesystem", "error: optional", "error: variant", "error: string_view", "error: charconv", "error: span", "error: concepts"]
    when: line is like("error|CMake|requires the language|too old version") or clue.error
    confidence: high
    explains: [source-incompatible]
    examples:
      - "C++17.h:16:2: error: #error \"You're trying to build PyTorch a too old version of GCC. We need GCC 9 or later.\""
      - "c++: error: unrecognized command line option ‘-std=c++17’"
      - "main.c:12:3: error: ‘for’ loop initial declarations are only allowed in C99 mode"
      - "ops.c:7:23: fatal error: stdatomic.h: No such file or directory"
    counterexamples: ["The README says that it requires GCC >= 9."]

  - id: old-target
    regex: >-
      invalid feature modifier ('\w+' )?in '-march|unknown value '[\w.+-]+' for '-m(arch|cpu)|bad value \(?'(x86-64-v\d|znver\d|sapphirerapids|\w+lake[\w-]*)'\)? for
      '-m(arch|tune)|unrecognized command.line option '-(mavx512\w+|mavxvnni|mamx-\w+|fno-plt|fstack-protector-strong|ffile-prefix-map)|no such instruction: 'v(pdpbusd|cvtne2ps2bf16|dpbf16ps|\w+ph)\b|(implicit
      declaration of function|use of undeclared identifier) '(_mm\d*_(loadu_si\d\d|set_m128i?|cvtsi256_si32)|vld1q_\w+_x[234]|vdotq_s32)\b|incompatible
      types when initializing type '__m(128|256|512)\w?'.{0,80}using type 'int
    counts: install
    # No compiler has instructions that the processor lacks.
    when: not (env.arch == "aarch64" and line is like("avx")) and not clue.arm32
    examples: ["cc1plus: error: invalid feature modifier in ‘-march=armv8.2-a+dotprod+fp16’"]
    counterexamples: ["cc1plus: error: bad value (‘nativ’) for ‘-march=’ switch"]

  - id: old-nvcc
    regex: >-
      Value 'c\+\+(?P<standard>14|17|20)' is not defined for option 'std|nvcc fatal ?: Unknown option '-*generate-dependencies-with-compile
    examples: ["nvcc fatal   : Value 'c++17' is not defined for option 'std'"]
    counterexamples: ["nvcc fatal   : Value 'fast' is not defined for option 'optimize'"]

  - id: cstdint
    regex: >-
      is defined in header '<cstdint>|error: 'u?int(8|16|32|64)_t' (does not name a type|in namespace 'std' does not name)
    when: line is like("cstdint") or env.gcc is at_least("13")
    examples: ["error: ‘uint32_t’ does not name a type\nnote: ‘uint32_t’ is defined in header ‘<cstdint>’; did you forget to ‘#include <cstdint>’?"]
    counterexamples: ["ops.h:3:1: error: ‘uint32_t’ does not name a type\ngcc (Ubuntu 9.4.0-1ubuntu1) 9.4.0"]

  - id: stricter-c
    regex: >-
      error: [^\n]{0,200}\[-W(incompatible-(function-)?pointer-types|int-conversion|implicit-int)\]|'bool' cannot be defined via 'typedef|cannot use
      keyword 'false' as enumeration constant|incompatible-pointer-types' as (an )?error
    when: (marker.install_failed or title.build_failure_title) and not clue.removed_api
    consequence: true
    examples: ["ops.c:9:5: error: assignment to ‘int *’ from incompatible pointer type ‘long *’ [-Wincompatible-pointer-types]\nERROR: Failed building wheel for ops"]
    counterexamples: ["ops.c:9:5: warning: assignment to ‘int *’ from incompatible pointer type ‘long *’ [-Wincompatible-pointer-types]\nERROR: Failed building wheel for ops"]

  - id: openmp
    regex: unsupported (option|argument 'libomp' to option) '-fopenmp
    when: clue.error
    counts: subject
    consequence: true
    examples: ["clang: error: unsupported option '-fopenmp'"]
    counterexamples: ["gcc -fopenmp -c ops.c"]

  - id: rust
    regex: >-
      requires rustc (?P<least>1\.\d+)|rustc [\d.]+ is not supported by the following package|feature 'edition20\d\d' is required|lock file version
      \d requires|this version of Cargo is older than the '20\d\d' edition|Rust [\d.]+ does not match extension requirement
    confidence: high
    examples: ["error: package `clap v4.5.4` cannot be built because it requires rustc 1.74 or newer, while the currently active rustc version is 1.63.0"]
    counterexamples: ["rustc 1.74.0 (79e9716c9 2023-11-13)"]

  - id: stricter-rust
    regex: "error: casting '&T' to '&mut T' is undefined behavior"
    confidence: high
    examples: ["error: casting `&T` to `&mut T` is undefined behavior, even if the reference is unused, consider instead using an `UnsafeCell`"]
    counterexamples: ["warning: casting `&T` to `&mut T` is undefined behavior, even if the reference is unused"]

clues:
  nvcc: \bnvcc\b|\.cu\b
  arm32: \barmv[67]|gnueabihf
  rsqrt: previous function 'rsqrt
  error: {regex: '(?-i:error|Error|ERROR)', within: 2}
  removed_api: implicit declaration of function|undeclared function|has no member named
  bounds: {regex: 'adequate version of \S+ \(>=[\d.]+, <=?(?P<major>\d+)\.(?P<minor>\d+)', within: 3}
  gcc_folder: /include/c\+\+/(?P<major>\d+)[\d.]*/|/gcc/[\w-]+/(?P<major>\d+)[\d.]*/include

let:
  gcc: clue.gcc_folder.major if pattern == "gcc-headers" and clue.gcc_folder else env.gcc | major
  # Under torch's "<=10.0.0", as under its "<10.0", no release of GCC 10 passes.
  torch_allows: clue.bounds.major | int - (1 if clue.bounds.minor == "0" else 0) if clue.bounds else none
  most: torch_allows or limit or compat.max_gcc(env.toolkit)
  for_nvcc: pattern in ("gcc-too-new", "gcc-headers")
  # nvcc can also trip over the headers of a GCC that it claims to accept.
  ceiling: ([most | int if most else 99, gcc | int - 1] | min) if pattern == "gcc-headers" and gcc else most
  too_old: pattern in ("too-old", "old-target")
  cap: most | int if most and (clue.nvcc or clue.bounds) else none
  squeezed: too_old and least and cap and least | int > cap
  # The first toolkit whose headers allow for this C library or this MSVC.
  least_toolkit: >
    ("13.2" if clue.rsqrt else "13.0") if pattern == "glibc"
    else least_cuda or ("12.4" if pattern == "msvc" and env.toolkit is below("12.4") else none)

verdict:
  - when: for_nvcc
    say: Your GCC{{ " " ~ gcc if gcc is above(ceiling) else "" }} is too new for {{ "CUDA " ~ env.toolkit if env.toolkit else "your CUDA toolkit" }}
  - when: pattern == "glibc"
    say: Your system's C library is too new for {{ "CUDA " ~ env.toolkit if env.toolkit else "your CUDA toolkit" }}
  - when: pattern in ("msvc", "clang")
    say: "{{ 'CUDA ' ~ env.toolkit if env.toolkit else 'Your CUDA toolkit' }} does not support your version of {{ 'Visual Studio' if pattern == 'msvc' else 'Clang' }}"
  - when: pattern == "mixed-msvc"
    say: The build runs an older MSVC than the one whose headers it uses
  - when: pattern == "old-nvcc"
    say: The `nvcc` that this build runs is too old
  - when: pattern == "rust"
    say: Your Rust toolchain is too old for this package
  - when: pattern == "openmp"
    say: Apple's Clang does not accept `-fopenmp`
  - when: too_old
    say: Your compiler{{ ", GCC " ~ gcc ~ "," if gcc and env.os != "macos" else "" }} is too old for this source
  - Your compiler is stricter than the ones that this source was written for
diagnosis:
  - when: pattern == "gcc-too-new" and most
    say: This build accepts GCC up to {{ most }}. `-allow-unsupported-compiler` only hides the check, and the build can then fail in GCC's headers.
  - when: for_nvcc
    say: "`nvcc` has to parse GCC's own headers, and cannot read those of this version."
  - when: pattern == "glibc"
    say: Recent glibc declares `{{ function }}` itself, in a way that conflicts with the toolkit's `math_functions.h`. Another GCC does not help.
  - when: pattern == "msvc" and env.toolkit is below("12.4")
    say: Toolkits before 12.4 refuse the compiler of Visual Studio 2022 17.10 and later.
  - when: pattern in ("msvc", "clang")
    say: "`nvcc` works only with the compiler versions that it was released for."
  - when: pattern == "mixed-msvc"
    say: Two MSVC toolsets are installed, and the standard library of the newer one refuses the `cl.exe` of the older.
  - when: pattern == "stricter-rust"
    say: Rust 1.73 and later refuse a cast that this release uses.
  - when: pattern == "old-nvcc"
    say: It does not know {{ "C++" ~ standard if standard else "an option that PyTorch passes" }}. Often a distribution's old `/usr/bin/nvcc` comes before a newer toolkit on `PATH`.
  - when: squeezed
    say: It needs GCC {{ least }} or newer, and CUDA {{ env.toolkit }} accepts GCC only up to {{ cap }}.
  - when: too_old and clue.bounds
    say: With this CUDA version, PyTorch builds extensions only with a newer GCC, up to {{ cap }}.
  - when: least
    say: It needs version {{ least }} or newer.
  - when: pattern == "old-target"
    say: The build uses options or processor instructions that this compiler does not know yet.
  - when: too_old or pattern == "rust"
    say: The source uses a newer language standard than it supports.
  - when: pattern == "cstdint"
    say: The source uses fixed-width integers without including `<cstdint>`. Other headers used to bring that in, and since GCC 13 fewer do.
  - when: pattern == "stricter-c"
    say: GCC 14, Clang 16 and their successors reject C that older compilers only warned about.
  - The source needs OpenMP, which that compiler does not come with.

remedies:
  - when: build
    goal: {skip_build: true}
    examples: ["Collecting tokenizers==0.13.3\n  Downloading tokenizers-0.13.3.tar.gz (314 kB)\nBuilding wheel for tokenizers (pyproject.toml) ... error\nerror: casting `&T` to `&mut T` is undefined behavior, even if the reference is unused"]
  - when: for_nvcc or too_old
    goal: {use_gcc: {at_least: least, at_most: cap if too_old else ceiling, newer: too_old}}
  - when: pattern == "old-nvcc" or least_toolkit
    goal: {cuda_toolkit: {at_least: least_toolkit, unfit: true}}
    then:
      - {when: pattern == "glibc", say: "To keep your toolkit, build in one of NVIDIA's `devel` images for Ubuntu 24.04."}
      - {when: pattern == "msvc", say: "To keep your toolkit, add an older MSVC toolset in the Visual Studio Installer, and select it with `vcvars64.bat -vcvars_ver=` and its version."}
    check: {run: nvcc --version, say: should print that version.}
  - when: pattern == "stricter-rust"
    say: "Use a newer release of the package if you can. To keep this one, allow the cast:"
    set_env: {RUSTFLAGS: -A invalid_reference_casting}
  - when: pattern == "cstdint"
    say: "Have the compiler include it:"
    set_env: {CXXFLAGS: "-include cstdint $CXXFLAGS"}
  - when: pattern == "stricter-c"
    say: "Ask for the older rules:"
    set_env: {CFLAGS: "-std=gnu17 -Wno-incompatible-pointer-types -Wno-int-conversion -Wno-implicit-int $CFLAGS"}
  - when: pattern == "rust"
    say: "Update it. If Rust came from your distribution, install [rustup](https://rustup.rs) first:"
    run: [rustup update stable, rustup default stable]
    check: {run: rustc --version, say: "should print {{ least }} or newer."}
  - when: pattern == "openmp"
    say: "Build with Homebrew's Clang:"
    run: brew install llvm libomp
    set_env: {CC: $(brew --prefix llvm)/bin/clang, CXX: $(brew --prefix llvm)/bin/clang++}
  - when: pattern == "clang"
    say: Point `CC`, `CXX` and `CUDAHOSTCXX` at a compiler version that the message allows. Then delete the build folder, and build again.
  - say: >
      Build from the "x64 Native Tools Command Prompt" of one Visual Studio that the message allows, with no MSVC folder
      added by hand to `PATH`, `INCLUDE` or `nvcc`'s `-ccbin`.
    then: [{when: pattern == "msvc", say: Or install a CUDA toolkit that is newer than your Visual Studio.}]
    check: {run: where.exe cl, say: should list that Visual Studio's compiler first.}
check: {say: Run the build again; it should get past this error.}
