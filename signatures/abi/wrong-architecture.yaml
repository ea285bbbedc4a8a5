format: 1
title: The binary is for another processor than the program that loads it
source: >
  Runs of aarch64 and i686 wheels on x86_64 with pip and uv; AWS's guide to compiled packages on Lambda. dyld's messages
  as public reports quote them. Nothing was reproduced on macOS or Windows
explains: [extension-not-loaded, extension-not-built, module-not-installed, system-library-missing, windows-dll-missing]

patterns:
  - id: mach-o
    regex: >-
      incompatible architecture \(have \(?'(?P<have>\w+)[\w,]*'\)?, need \(?'(?P<need>\w+)|(mach-o|fat) file, but (is an incompatible|missing compatible)
      architecture( \(have \(?'(?P<have>\w+)[\w,]*'\)?, need \(?'(?P<need>\w+))?|mach-o,? but wrong architecture|no matching architecture in universal wrapper|Bad CPU type in executable
    confidence: high
    examples:
      - "ImportError: dlopen(/Users/dev/env/lib/python3.11/site-packages/grpc/_cython/cygrpc.cpython-311-darwin.so, 0x0002): tried: 'cygrpc.cpython-311-darwin.so' (mach-o file, but is an incompatible architecture (have 'x86_64', need 'arm64'))"
      - "OSError: dlopen(libacme.dylib, 6): no suitable image found.  Did find: libacme.dylib: mach-o, but wrong architecture"
    counterexamples: ["Architecture: x86_64"]

  - id: elf-class
    regex: wrong ELF class(:? ELFCLASS(?P<bits>32|64))?
    unless: cannot be preloaded
    confidence: high
    examples: ["OSError: /opt/sdk/lib/libacme.so: wrong ELF class: ELFCLASS32"]
    counterexamples: ["ERROR: ld.so: object 'overlay.so' from LD_PRELOAD cannot be preloaded (wrong ELF class: ELFCLASS32): ignored."]

  # Starting a script as if it were a program gives the same code.
  - id: win32
    regex: (Win|\[)Error 193\b|%1 .{0,40}?Win32|is not a valid Win32 application|0xc000007b
    when: not clue.starts_a_program
    examples:
      - "OSError: [WinError 193] %1 is not a valid Win32 application"
      - "ImportError: DLL load failed while importing _core: %1 不是有效的 Win32 应用程序。"
    counterexamples:
      - |
        File "C:\Python311\Lib\subprocess.py", line 1538, in _execute_child
        OSError: [WinError 193] %1 is not a valid Win32 application

  - id: other-system
    regex: \.(so|dylib|node)[\d.]*'?:? \(?(invalid ELF header|not a mach-o file|slice is not valid mach-o)|unknown file type, first eight bytes:? 0x7F 0x45
    # These are linker scripts, and a Git LFS pointer is text.
    unless: /lib(c|m|pthread|gcc_s)\.so:|\blfs\b
    examples: ["Unable to import module 'handler': /var/task/bcrypt/_bcrypt.abi3.so: invalid ELF header"]
    counterexamples: ["OSError: /usr/lib/x86_64-linux-gnu/libc.so: invalid ELF header"]

  # Python has just found this file, and glibc reports one for another processor as missing.
  - id: unreadable
    regex: (ImportError|import module \S+):? /\S{1,300}\.(abi3|cpython-[\w-]+)\.so:? cannot open shared object file:? No such file
    examples: ["ImportError: /srv/app/deps/acme/_core.abi3.so: cannot open shared object file: No such file or directory"]
    counterexamples: ["ImportError: libacme.so: cannot open shared object file: No such file or directory"]

  - id: exec
    regex: exec format error|cannot execute binary file|rosetta error:? failed to open elf|qemu-\w+:? Could not open '/lib(64)?/ld-
    unless: \.(sh|py|ko)\b|modprobe|insmod|entrypoint|/bin/bash:? /bin/bash
    counts: subject
    examples: ["exec /usr/local/bin/python: exec format error", "OSError: [Errno 8] Exec format error: '/env/lib/python3.11/site-packages/triton/bin/ptxas'"]
    counterexamples: ["OSError: [Errno 8] Exec format error: './run.sh'"]

  - id: link
    regex: >-
      module machine type '(?P<have>\w+)' conflicts with target machine type '(?P<need>\w+)|error adding symbols:? file in wrong
      format|Relocations in generic ELF \(EM|\.(o|a|so)\)? is incompatible with (elf(32|64)|aarch64)|Python is (32|64)-bit, chosen compiler is
    confidence: high
    explains: &linking [dev-headers-missing, source-incompatible]
    examples:
      - "acme.lib(core.obj) : fatal error LNK1112: module machine type 'x64' conflicts with target machine type 'x86'"
      - "/usr/bin/ld: third_party/libacme.so: error adding symbols: file in wrong format"
    counterexamples: ["/usr/bin/ld: libacme.so: error adding symbols: DSO missing from command line"]

  # The linker only warns when it skips a library, so the link has to fail too.
  - id: link-skipped
    regex: >-
      building for macOS-(?P<need>\w+) but attempting to link with file built for (macOS|unknown)-(?P<have>\w+)|found architecture
      '(?P<have>\w+)', required architecture '(?P<need>\w+)|library machine type '(?P<have>\w+)' conflicts with target machine type
      '(?P<need>\w+)|skipping incompatible \S{1,300} when searching for (?P<flag>-l[\w+-]+)[\s\S]{0,400}?cannot find (?P=flag)\b
    literals: [attempting to link with, required architecture, conflicts with target, skipping incompatible]
    when: flag or clue.link_failed
    explains: *linking
    examples:
      - |
        /usr/bin/ld: skipping incompatible /opt/sdk/lib/libacme.so when searching for -lacme
        /usr/bin/ld: cannot find -lacme
      - title: Build fails on my Mac
        body: |
          ld: warning: ignoring file '/usr/local/lib/libomp.dylib': found architecture 'x86_64', required architecture 'arm64'
          ld: symbol(s) not found for architecture arm64
    counterexamples: ["/usr/bin/ld: skipping incompatible /usr/lib32/libm.so when searching for -lm"]

  - id: rosetta
    regex: >-
      illegal (hardware )?instruction|(built using|compiled to use) (AVX|SSE)[\w.]* instructions|required CPU features were not detected
    when: clue.apple_silicon and (env.os in (none, "macos") or env.container) and not clue.native
    priority: 5
    explains: [cpu-instruction-unsupported]
    examples:
      - "On my MacBook Air M1:\n\nzsh: illegal hardware instruction  python -c 'import tensorflow'"
    counterexamples: ["On my 2012 Mac Pro:\n\nzsh: illegal hardware instruction  python -c 'import tensorflow'"]

  - id: wheel
    regex: &wheel (?P<system>manylinux|musllinux|linux|macosx|win)[\d_]*?_?(?P<have>x86_64|amd64|aarch64|arm64|armv7l|i686|ppc64le|s390x|(?<=win)32)\.whl is not a supported wheel
    when: have_family != running and running and (env.os or wheel_os) == wheel_os
    confidence: high
    priority: 1
    explains: &no_wheel [no-matching-distribution, platform-unsupported]
    examples:
      - "ERROR: acme-1.0-cp311-cp311-manylinux2014_x86_64.whl is not a supported wheel on this platform.\nArchitecture: aarch64"
      - "Python 3.8.5 [MSC v.1926 32 bit (Intel)] on win32\nERROR: acme-1.0-cp38-cp38-win_amd64.whl is not a supported wheel on this platform."
    counterexamples:
      - "ERROR: acme-1.0-cp311-cp311-manylinux2014_x86_64.whl is not a supported wheel on this platform.\nArchitecture: x86_64"

  # People with a rarer processor mention it. Jetson and Raspberry Pi builds are tagged plain `linux`.
  - id: rare-wheel
    regex: *wheel
    when: not running and system == "manylinux" and have != "x86_64" and not clue.arm_board
    priority: 1
    explains: *no_wheel
    examples: ["ERROR: acme-1.0-cp311-cp311-manylinux_2_28_aarch64.whl is not a supported wheel on this platform."]
    counterexamples: ["ERROR: torch-2.1.0-cp38-cp38-linux_aarch64.whl is not a supported wheel on this platform."]

  - id: wheel-uv
    regex: >-
      wheel is compatible with (?P<system>Linux|macOS|Windows) \('\w*?(?P<have>x86_64|amd64|aarch64|arm64|armv7l|i686|win32)'\)[\s\S]{0,200}?but
      you.re on (?P=system) \('\w*?(?P<need>x86_64|amd64|aarch64|arm64|armv7l|i686|win32)
    literals: [wheel is compatible with]
    when: have != need
    confidence: high
    explains: *no_wheel
    examples: ["hint: The wheel is compatible with macOS (`macosx_11_0_arm64`), but you're on macOS (`macosx_14_0_x86_64`)"]
    counterexamples: ["hint: The wheel is compatible with macOS (`macosx_11_0_arm64`), but you're on Linux (`manylinux_2_36_x86_64`)"]

clues:
  starts_a_program: {regex: '_execute_child|CreateProcess|subprocess\.py', within: 6}
  link_failed: symbol\(s\) not found for architecture|Undefined symbols for architecture|LNK1120|linker command failed
  apple_silicon: apple silicon|\bmac\w*\b.{0,30}\bM[1-5]\b|\bM[1-5] (mac|chip|pro\b|max\b|air\b)|apple M[1-5]\b|RELEASE_ARM64|(?<!under )rosetta(?! x86)
  native: Mach-O 64-bit executable arm64|Platform:? osx-arm64|macOS [\d.]+ \(arm64\)
  arm_board: raspberry|\brpi\b|\barm(64|v\d)?\b|orange ?pi|rk3\d{3}|termux|ascend|kunpeng
  python_32: Python3\d+-32|32 bit \(Intel\)|32-bit python
  aws_lambda: /var/task/|/opt/python/|Runtime\.ImportModuleError
  search_path: PYTHONPATH=\S

data:
  families:
    x86_64* amd64 x64: x86_64
    aarch64 arm64*: arm64
    i?86 x86 32 win32: 32-bit x86
    armv7l: 32-bit Arm
    ppc64le: ppc64le
    s390x: s390x
  pythons:
    native:
      say: Use native arm64 builds throughout. Open a terminal that does not run under Rosetta and install everything again there, Python included if you use it.
      check: import platform; print(platform.machine())
      prints: arm64
    wide:
      say: Use a 64-bit Python and the 64-bit build of the library, in a new environment, so that no packages of a 32-bit Python are picked up.
      check: import struct; print(struct.calcsize('P') * 8)
      prints: "64"

let:
  have_family: have | lookup(data.families)
  running: (need or ("x86" if clue.python_32 else env.arch)) | lookup(data.families)
  wheel_os: '{"macosx": "macos", "win": "windows"}.get(system, "linux")'
  is_wheel: pattern in ("wheel", "rare-wheel", "wheel-uv")
  is_link: pattern in ("link", "link-skipped")
  name: package.module if package and culprit else culprit
  known: culprit | lookup(facts.binaries.modules)
  emulated: pattern == "rosetta" or (pattern == "mach-o" and have_family == "arm64" and running == "x86_64")
  in_a_package: line is like('-packages[/\\\\]|\\.cpython-|\\.abi3\\.')
  other_python: data.pythons.native if emulated else data.pythons.wide if pattern == "win32" or is_wheel else none

verdict:
  - when: pattern == "rare-wheel"
    say: This wheel is for {{ have_family }} processors, and yours is most likely another kind
  - when: is_wheel
    say: This wheel is for {{ have_family }}, and your Python is {{ running }}
  - when: pattern == "rosetta"
    say: You are most likely running Intel (x86_64) code on an Apple silicon Mac
  - when: is_link
    say: The build mixes files for two different processors
  - when: pattern == "win32"
    say: 32-bit and 64-bit binaries are mixed
  - when: pattern == "other-system"
    say: The binary was built for another operating system
  - when: pattern == "exec"
    say: The program was built for another processor or operating system
  - "`{{ name }}` was built for another processor than the Python that loads it"

diagnosis:
  - when: is_wheel
    say: The end of a wheel's name is the one processor that it runs on.
  - when: pattern == "rosetta"
    say: It then runs under emulation, which lacks vector instructions that this build uses.
  - when: is_link
    say: It targets {{ running }}, and one of its inputs is for {{ have_family }}.
  - when: is_link
    say: A library or an object that it links was compiled for another processor or word size.
  - when: emulated
    say: The library is arm64, and the process is x86_64, so it runs under Rosetta or on an Intel Mac.
  - when: need
    say: The library is {{ have_family }}, and the process is {{ running }}.
  - The library is {{ bits }}-bit, and the process is {{ 96 - bits | int }}-bit.
  - when: pattern == "win32" and clue.python_32
    say: Your Python is 32-bit, so it cannot load a 64-bit DLL.
  - when: pattern == "win32"
    say: Windows gives this error when a DLL, or one that it needs, has another word size than the process.
  - when: pattern == "unreadable"
    say: The file exists, since Python found it. Linux's loader says "No such file" of a library for another processor.
  - when: pattern == "other-system"
    say: The loader does not recognise the file's format. That happens when packages installed on one system are copied to another.
  - The system cannot run code for that processor. That happens when files built on one machine are copied to another kind.

remedies:
  - when: is_wheel and not clue.python_32
    say: >
      Install the {{ running ~ " wheel" if running else "wheel for your processor" }} of the same release, or install by name and let the
      installer choose the file.
    check: {say: Run the install again.}
  - when: is_link
    say: Delete the build folder, and build against libraries for the target's processor.
    then:
      - when: env.os == "windows"
        say: For a 64-bit Python, build from the x64 Native Tools Command Prompt.
      - when: env.os == "macos"
        say: Homebrew keeps arm64 libraries in `/opt/homebrew` and x86_64 ones in `/usr/local`.
  - when: clue.aws_lambda
    say: >
      Build the deployment package for the function's runtime, not for your own machine. Fill a new, empty folder, and give pip
      `--only-binary=:all:`, the runtime's `--python-version`, and `--platform manylinux2014_x86_64` (`manylinux2014_aarch64` for an Arm function).
    check: {say: Deploy and invoke the function again.}
  - when: (env.container or line is like("exec user process|^exec /")) and pattern in ("exec", "rosetta")
    say: Use an image made for this machine's processor, or build the image on this machine without a `--platform` option.
  - when: emulated and env.conda and env.python
    say: "Make a native arm64 environment, and install the packages again in it:"
    set_env: {CONDA_SUBDIR: osx-arm64}
    venv: true
    run: conda config --env --set subdir osx-arm64
    check: {run: 'python -c "import platform; print(platform.machine())"', say: prints `arm64`.}
    examples:
      - "ImportError: dlopen(/Users/dev/miniconda3/lib/python3.11/site-packages/acme/_core.so, 0x0002): (mach-o file, but is an incompatible architecture (have 'arm64', need 'x86_64'))"
  - when: other_python
    say: "{{ other_python.say }}"
    check: {run: 'python -c "{{ other_python.check }}"', say: "prints `{{ other_python.prints }}`."}
  - when: clue.search_path and culprit
    goal: {own_copy: {name: known.pip or culprit, filled_folder: true}}
    examples:
      - |
        $ PYTHONPATH=deps python app.py
          File "/srv/app/deps/bcrypt/__init__.py", line 13, in <module>
        ImportError: /srv/app/deps/bcrypt/_bcrypt.abi3.so: cannot open shared object file: No such file or directory
  - when: in_a_package and culprit and package.rebuild
    goal: {build_here: true}
    examples:
      - "OSError: dlopen(/Users/dev/env/lib/python3.11/site-packages/llama_cpp/libllama.dylib, 0x0006): (mach-o file, but is an incompatible architecture (have 'x86_64', need 'arm64'))"
  - when: in_a_package and culprit
    goal: {reinstall: true}
  - say:
      - {when: in_a_package, say: "Reinstall the package that holds this file with the Python that runs it, adding `--force-reinstall --no-cache-dir`."}
      - Replace that file with its {{ running }} build, or compile it on this machine.
      - Replace that file with the build for this machine, or compile it here.
    then:
      - {when: in_a_package and env.os == "macos" and running == "arm64", say: "If that compiles it, set `ARCHFLAGS=\"-arch arm64\"` first."}
