format: 1
title: The C++ runtime that gets loaded is too old
source: The symbol index's libstdc++ table; runs with conda-forge's libstdcxx-ng 9.5, where LD_LIBRARY_PATH did not help
explains: [extension-not-loaded, extension-not-built, module-not-installed]

patterns:
  - id: version
    regex: >-
      ((?P<runtime>[^\s'"(]{0,300}lib(stdc\+\+|gcc_s)\.so[.\d]*): )?version \W{0,2}(?P<needed>(GLIBCXX|CXXABI|GCC)_\d[\d.]*)\W{0,2}
      not (found|defined in file)
    confidence: high
    examples:
      - "ImportError: /opt/conda/lib/libstdc++.so.6: version `GLIBCXX_3.4.30' not found (required by /opt/conda/lib/python3.10/site-packages/tri/_C.so)"
      - "./solver: /usr/lib64/libstdc++.so.6: version `CXXABI_1.3.9' not found (required by ./solver)"
      - "ImportError: /lib64/libgcc_s.so.1: version `GCC_7.0.0' not found"
      - "symbol _ZNSt3_V214error_categoryD2Ev, version GLIBCXX_3.4.21 not defined in file libstdc++.so.6 with link time reference"
    counterexamples: ["ImportError: /lib64/libc.so.6: version `GLIBC_2.34' not found"]

  - id: retold
    regex: >-
      ((?P<needed>(GLIBCXX|CXXABI)_\d[\d.]*\d)\W{0,2}|GLIBCXX( \d[\d.]*)?( version)?) (is )?(not (found|defined)|missing|(can ?not|can't) be found)|(missing|(not|n't)
      find|找不到|缺少|\.so\.6:? version)\W{0,3}(?P<needed>(GLIBCXX|CXXABI)_\d[\d.]*\d)
    literals: [GLIBCXX_3, CXXABI_1, GLIBCXX not, GLIBCXX is, GLIBCXX version, GLIBCXX missing, GLIBCXX can]
    confidence: high
    counts: subject
    priority: -1
    examples:
      - {title: GLIBCXX_3.4.29 not found on import, body: ""}
      - {title: Missing GLIBCXX_3.4.30, body: ""}
      - {title: GLIBCXX not found, body: ""}
    counterexamples: ["$ strings libstdc++.so.6 | grep GLIBCXX\nGLIBCXX_3.4.28\nGLIBCXX_3.4.29"]

  - id: symbol
    regex: undefined symbol\W{1,5}(?P<symbol>_\w{6,})
    unless: relocation|referenced by|\bld(\.lld)?:|lld-link
    # Without a date, the symbol is as old as libstdc++ itself, and the binary was not linked with it at all.
    when: symbol.provider == "libstdc++" and symbol.gcc >= 5
    confidence: high
    examples:
      - "ImportError: /home/dev/miniconda3/envs/ml/lib/python3.9/site-packages/amp_C.cpython-39-x86_64-linux-gnu.so: undefined symbol: _ZNSt15__exception_ptr13exception_ptr9_M_addrefEv"
      - "ImportError: /env/lib/python3.9/site-packages/rope/_C.so: undefined symbol: _ZSt28__throw_bad_array_new_lengthv"
    counterexamples:
      - "ImportError: /env/lib/python3.9/site-packages/rope/_C.so: undefined symbol: _ZNSt8ios_base4InitD1Ev"

  - id: linking
    regex: undefined reference to '.{1,400}@(?P<needed>(GLIBCXX|CXXABI)_\d[\d.]*\d)
    when: gcc_for(needed) >= 5
    confidence: medium
    examples:
      - "/opt/conda/compiler_compat/ld: /usr/lib/libopencv_core.so: undefined reference to `std::condition_variable::wait(std::unique_lock<std::mutex>&)@GLIBCXX_3.4.30'"
    counterexamples:
      - "/opt/conda/compiler_compat/ld: /usr/local/cuda/lib64/libcufile.so: undefined reference to `std::runtime_error::~runtime_error()@GLIBCXX_3.4'"

clues:
  own_build: bazel-out/|setup\.py (install|develop|build)|\b(I|we) (built|compiled)\b
  # A line of `ldd`
  resolved: libstdc\+\+\.so\.6 => (?P<path>/\S+)

let:
  name: package.module if package else culprit
  gcc: symbol.gcc if symbol else gcc_for(needed)
  loaded: runtime if runtime is like("/") else clue.resolved.path
  # A cluster's GCC module counts as the system's.
  system_copy: loaded is like("^(/usr)?/lib|/gcc") and loaded is not like("conda|mamba|forge|/envs/")
  conda_copy: env.conda and not system_copy
  newer_runtime: '{"what": "a newer runtime in the conda environment", "conda": "libstdcxx-ng" ~ (">=" ~ gcc if gcc else "")}'

verdict:
  - when: conda_copy
    say: Your conda environment's C++ runtime is too old for `{{ name }}`
  - when: conda_copy
    say: Your conda environment's C++ runtime is too old
  - The C++ runtime that gets loaded is too old for `{{ name }}`

diagnosis:
  - It needs `{{ symbol.short }}`, which came with the libstdc++ of GCC {{ gcc }}.
  - It needs `{{ needed }}`, which came with the runtime of GCC {{ gcc }}.
  - It needs `{{ needed }}`, from a newer GCC's runtime.
  - The binary was compiled with a newer GCC than the one that this `libstdc++.so.6` came with.
notes:
  - - when: conda_copy
      say: Conda's older copy, `{{ loaded }}`, is loaded in place of the system's, whatever `LD_LIBRARY_PATH` says.
    - when: conda_copy
      say: Conda's Python loads the environment's own `libstdc++.so.6` in place of the system's, whatever `LD_LIBRARY_PATH` says, and that copy is older.
    - The copy that gets loaded, `{{ loaded }}`, is older.

remedies:
  - when: conda_copy
    say: Nothing needs rebuilding.
    goal: &from_conda {provide_system: {packages: newer_runtime, prefer_conda: true}}
  - when: env.conda
    goal: *from_conda
    set_env: {LD_PRELOAD: $CONDA_PREFIX/lib/libstdc++.so.6}
    then: The second line has it loaded before the system's.
    examples: ["ImportError: /usr/lib64/libstdc++.so.6: version `GLIBCXX_3.4.29' not found (required by /opt/conda/lib/python3.10/site-packages/tri/_C.so)"]
  # A rebuild would use the same compiler, which is newer than the system's runtime.
  - when: clue.own_build
    say: "Your compiler is newer than the runtime that gets loaded. Put the compiler's own runtime first:"
    set_env: {LD_LIBRARY_PATH: "$(dirname $(readlink -f $(g++ -print-file-name=libstdc++.so.6))):$LD_LIBRARY_PATH"}
    then: If you built with another compiler than `g++`, put its name in that command.
    examples: ["I built it here.\nImportError: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.26' not found (required by /work/ops.so)"]
  - when: package.rebuild
    goal: {build_here: true}
    then: Or install it in a conda environment, which brings a current runtime of its own.
    examples:
      - |
        torch==2.4.1+cu121
        ImportError: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.29' not found (required by /env/lib/python3.11/site-packages/flash_attn_2_cuda.cpython-311-x86_64-linux-gnu.so)
  - say:
      # A Jetson's own GPU libraries are mounted into its containers.
      - {when: env.jetson and env.container, say: "Use the image whose tag matches the host's L4T release, which `cat /etc/nv_tegra_release` prints."}
      - {when: env.container, say: "Use a newer base image, one whose GCC is {{ gcc }} or later."}
      - Build the package from source on this machine, or install it in a conda environment, which brings a current runtime of its own.
    then: A distribution's libstdc++ does not move past the GCC that it was released with.
