format: 1
title: The binary needs a newer glibc than this system has
source: >
  The messages of the loaders, uv and conda; the symbol versions of glibc 2.36, and public build logs for 2.38;
  facts/glibc.yaml for the systems; AWS's guide to compiled packages on Lambda
explains: [extension-not-loaded, extension-not-built, module-not-installed, libstdcxx-too-old]

patterns:
  - id: version
    regex: >-
      GLIBC[_ -]?(?P<needed>2\.\d+)(\.\d+)?\W{0,3}((is|was) )?(not (found|defined|available)|(can ?not|can't) be found|missing|未找到|找不到)|version
      [`'‘"]GLIBC_(?P<needed>2\.\d+)|version \W?GLIBC_ABI_DT_RELR
    confidence: high
    priority: 2
    examples:
      - "ImportError: /lib64/libm.so.6: version `GLIBC_2.29' not found (required by /env/lib/python3.9/site-packages/tokenizers/tokenizers.abi3.so)"
      - |
        ImportError: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.32' not found (required by /env/lib/python3.11/site-packages/flash_attn_2_cuda.cpython-311-x86_64-linux-gnu.so)
        Libc version: glibc-2.31
      - "./server: relocation error: symbol pthread_create, version GLIBC_2.34 not defined in file libc.so.6"
      - {title: glibc 2.28 not found on CentOS 7}
    counterexamples:
      - "ImportError: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.29' not found"
      - "Libc version: glibc-2.31"

  - id: function
    regex: >-
      (undefined symbol:?|undefined reference to) '(?P<function>__isoc23_\w+|__libc_single_threaded|__cxa_thread_atexit_impl|getrandom|getentropy|memfd_create|fcntl64|gettid|pthread_cond_clockwait|arc4random\w*|secure_getenv)\b
    when: env.os != "macos"
    examples: ["ImportError: /env/lib/python3.10/site-packages/fastcsv.cpython-310-x86_64-linux-gnu.so: undefined symbol: __isoc23_strtol"]
    counterexamples: ["ImportError: /env/site-packages/fastcsv.so: undefined symbol: __exp_finite"]

  - id: link
    regex: undefined reference to '\w+@+GLIBC_(?P<needed>2\.(1[89]|[2-9]\d))\b
    when: not clue.conda_linker
    examples: ["/usr/bin/ld: libengine.so: undefined reference to `dlopen@GLIBC_2.34'"]
    counterexamples: ["/opt/conda/compiler_compat/ld: /usr/local/cuda/lib64/libcufile.so: undefined reference to `dlopen@GLIBC_2.34'"]

  - id: musl
    regex: >-
      Error relocating \S{1,300} ((?-i:(?!_?Py|_Z|SSL|EVP|OPENSSL))\w+: symbol not found|\S+ initial-exec TLS)|Error
      loading shared library (ld-linux[\w-]*|libresolv|libnsl)\.so|initial-exec TLS resolves to dynamic definition
    confidence: high
    explains: [system-library-missing, extension-not-loaded, extension-not-built, module-not-installed]
    examples:
      - "ImportError: Error relocating /usr/lib/python3.11/site-packages/grpc/_cython/cygrpc.so: __strftime_l: symbol not found"
      - "ImportError: Error loading shared library ld-linux-x86-64.so.2: No such file or directory"
    counterexamples: ["ImportError: Error relocating /app/fast.so: PyUnicode_FromUnicode: symbol not found"]

  - id: needs-musl
    regex: 'libc\.musl-\w+\.so\.1: cannot open shared object'
    confidence: high
    explains: [system-library-missing, extension-not-loaded, extension-not-built, module-not-installed]
    examples: ["ImportError: libc.musl-x86_64.so.1: cannot open shared object file: No such file or directory"]
    counterexamples: ["ImportError: libz.so.1: cannot open shared object file: No such file or directory"]

  - id: no-wheel
    regex: >-
      You.re on Linux \('manylinux_2_(?P<have>\d+)_(?P<processor>\w+)'\), but [\s\S]{1,120}?only has wheels for[\s\S]{1,300}?manylinux_2_(?P<wanted>\d+)_(?P=processor)|compatible
      with Linux \('manylinux_2_(?P<wanted>\d+)_(?P<processor>\w+)'\)[\s\S]{0,150}?but you.re on Linux \('manylinux_2_(?P<have>\d+)_(?P=processor)
    literals: [only has wheels for, is compatible with Linux]
    when: have | int < wanted | int
    confidence: high
    explains: &no_wheel [no-matching-distribution, platform-unsupported, dependency-conflict]
    examples:
      - "hint: You're on Linux (`manylinux_2_17_x86_64`), but `torch` (v2.7.0) only has wheels for the following platforms: `manylinux_2_28_aarch64`, `manylinux_2_28_x86_64`, `win_amd64`"
    counterexamples:
      - "hint: You're on Linux (`manylinux_2_35_aarch64`), but `triton` (v3.2.0) only has wheels for the following platform: `manylinux_2_17_x86_64`"

  - id: wheel
    regex: manylinux_2_(?P<wanted>\d+)_\w+\.whl is not a supported wheel
    when: env.glibc is below(needed)
    confidence: high
    explains: *no_wheel
    examples: ["ERROR: acme-1.0-cp311-cp311-manylinux_2_34_x86_64.whl is not a supported wheel on this platform.\nldd (GNU libc) 2.28"]
    counterexamples: ["ERROR: acme-1.0-cp311-cp311-manylinux_2_28_x86_64.whl is not a supported wheel on this platform.\nldd (GNU libc) 2.34"]

  - id: conda
    regex: nothing provides __glibc ?>=(?P<needed>2\.\d+)|__glibc ?>=(?P<needed>2\.\d+)\S{0,20}( \*)?,? which is missing on the system
    when: env.os in (none, "linux")
    confidence: high
    explains: *no_wheel
    examples: ["  - nothing provides __glibc >=2.28,<3.0.a0 needed by pytorch-2.6.0-cpu_mkl_py312"]
    counterexamples: ["  - feature:/linux-64::__glibc==2.31=0"]

  - id: stated
    regex: >-
      glibc( version)?( \(?2\.\d+\)?)?( is)? too (old|low)|glibc ?版本(太|过)低|GLIBC_(?P<needed>2\.\d+)' (is )?required|Installer requires GLIBC >= ?(?P<needed>2\.\d+)|(missing|(not|n't)
      find|找不到|缺少)\W{0,3}GLIBC_(?P<needed>2\.\d+)|GLIBC version not found
    counts: subject
    examples: [{title: "Cannot import on CentOS 7, glibc is too old"}, {title: Missing GLIBC_2.34}]
    counterexamples: [{title: "Training is slow", body: "I wondered whether my glibc is too old."}]

clues:
  conda_linker: compiler_compat|conda-linux-gnu
  aws_lambda: /var/task/|Runtime\.ImportModuleError
  frozen: {regex: '_MEI\w{4,}|Error loading Python lib|PYI-\d+', within: 1}
  python_module: {regex: '\.cpython-\d|\.abi3\.so|-packages/|ImportError', within: 0}
  release: '\b(?P<name>Ubuntu|Debian|CentOS|RHEL|Rocky|Amazon)( Linux)? ?(?P<number>\d+(\.\d+)?)'

data:
  functions:
    __isoc23_*: "2.38"
    arc4random*: "2.36"
    __libc_single_threaded: "2.32"
    gettid pthread_cond_clockwait: "2.30"
    fcntl64: "2.28"
    memfd_create: "2.27"
    getrandom getentropy: "2.25"
    __cxa_thread_atexit_impl: "2.18"
    secure_getenv: "2.17"
  systems:
    2.? 2.1? 2.2[0-8]: Ubuntu 22.04, Debian 12 and RHEL 8
    2.29 2.3[0-4]: Ubuntu 22.04, Debian 12 and RHEL 9
    "2.35": Ubuntu 22.04, Debian 12 and RHEL 10
    2.3[6-9]: Ubuntu 24.04, Debian 13 and RHEL 10
    2.4[01]: Ubuntu 26.04 and Debian 13
  other_libc:
    musl: Use a base image with glibc, such as Python's `-slim` one, in place of Alpine, and install there.
    needs-musl: Install the packages on the system that runs them. In a multi-stage image, build and run on the same base.

let:
  needed: needed or ("2." ~ wanted | int if wanted else function | lookup(data.functions))
  systems: needed | lookup(data.systems)
  stated_glibc: '"2." ~ have | int if have else env.glibc or compat.glibc_for(clue.release.name, clue.release.number)'
  name: package.module if package and culprit else culprit
  static_tls: line is like("initial-exec TLS")
  is_refused: pattern in ("no-wheel", "wheel", "conda")
  # A Jetson's own GPU libraries are mounted into its containers.
  host_libraries: env.jetson and env.container
  is_a_package: culprit and not is_refused and not host_libraries
  is_own: clue.python_module and not package and not env.container and culprit not in facts.modules.distributions

verdict:
  - when: static_tls
    say: This binary uses thread-local storage in a way that musl cannot load
  - when: pattern == "musl"
    say: This binary was built for glibc, and your system uses musl
  - when: pattern == "needs-musl"
    say: This binary was built for musl (Alpine), and your system uses glibc
  - when: not is_refused
    say: "`{{ name }}` needs a newer glibc than your system has"
  - when: is_refused
    say: The published builds need a newer glibc than your system has
  - The binary needs a newer glibc than your system has

diagnosis:
  - when: static_tls
    say: glibc allows for it in a module that is loaded at run time, and Alpine's C library does not.
  - when: pattern in ("musl", "needs-musl")
    say: These are two different C libraries, and a binary for one does not load on the other.
  - when: stated_glibc is below(needed)
    say: It takes glibc {{ needed }} or newer, and you have {{ stated_glibc }}.
  - It takes glibc {{ needed }} or newer.
  - It was built on a newer Linux than the one that runs it.
notes:
  - when: pattern not in ("musl", "needs-musl")
    say: glibc is part of the operating system; replacing it by hand can leave the machine unusable.

remedies:
  - when: pattern in data.other_libc
    say: "{{ data.other_libc[pattern] }}"
    then:
      - {when: pattern == "musl" and not static_tls, say: "To stay on Alpine, the package has to be compiled there."}
  - when: clue.aws_lambda
    say: >
      Build the deployment package for the function's runtime, not for your own machine. Fill a new, empty folder, and give pip
      `--only-binary=:all:`, the runtime's `--python-version`, and `--platform manylinux2014_x86_64` (`manylinux2014_aarch64` for an Arm function).
    check: {say: Deploy and invoke the function again.}
    examples: ["Runtime.ImportModuleError: /lib64/libc.so.6: version `GLIBC_2.28' not found (required by /var/task/bcrypt/_bcrypt.abi3.so)"]
  - when: clue.frozen
    say: This bundle carries the Python of the newer system that it was made on. Run the program from its source with your own Python instead.
    then: ["{{ systems }} can run the bundle as it is."]
    examples: ["Error loading Python lib '/tmp/_MEIa1b2c3/libpython3.11.so.1.0': /lib64/libm.so.6: version `GLIBC_2.35' not found"]
  - when: is_a_package and (package.rebuild or is_own)
    goal: {build_here: {source_folder: is_own, from_a_wheel: false, against_torch: 'env.torch or line is like("_cuda|/_C[.]")'}}
    then: ["Or run it in a container or on a system with a newer glibc. {{ systems }} are new enough."]
  - when: is_a_package and culprit | lookup(facts.binaries.modules)
    goal: {reinstall: true}
    then: The installer then picks a build that your glibc can load. If there is none, use an older release, or a container with a newer glibc.
  - say:
      - {when: host_libraries, say: "Use the image whose tag matches the host's L4T release, which `cat /etc/nv_tegra_release` prints."}
      - {when: env.container, say: Move to a newer base image.}
      - Use a container or a system with a newer glibc.
    then:
      - {when: not host_libraries, say: "{{ systems }} are new enough. On this system, only an older release or a build from source can work."}
