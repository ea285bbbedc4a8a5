format: 1
title: The binary was built for a newer macOS than yours
source: The messages of dyld and of torch's MPS backend as public reports quote them. Nothing was reproduced on a Mac
explains: [extension-not-loaded, extension-not-built, module-not-installed, system-library-missing, broken-package, libstdcxx-too-old]

patterns:
  # dyld names the binary's target only when it is newer than the running system.
  - id: built-for
    regex: >-
      which was built for (Mac ?OS ?X|macOS) (?P<needed>\d+\.\d+)|built for (Mac ?OS ?X|macOS) (?P<needed>\d+\.\d+)[\d.]*
      which is newer|which is newer than running OS
    when: not clue.third_party_library
    confidence: high
    examples:
      - |
        ImportError: dlopen(/Users/dev/.venv/lib/python3.11/site-packages/acme/_core.so, 2): Symbol not found: __ZNSt3__113basic_filebufIcNS_11char_traitsIcEEE4openEPKcj
          Referenced from: /Users/dev/.venv/lib/python3.11/site-packages/acme/_core.so (which was built for Mac OS X 12.0)
          Expected in: /usr/lib/libc++.1.dylib
      - "Referenced from: <1F2E> /opt/env/lib/libacme.dylib (built for macOS 14.0 which is newer than running OS)"
    counterexamples:
      - "ld: warning: object file (libacme.a) was built for newer macOS version (13.0) than being linked (11.0)"

  - id: system-symbol
    regex: >-
      Expected in:? (<[\w -]{1,40}> )?'(?P<library>/usr/lib/lib(System\.B|c\+\+(abi|\.1)|objc\.A)\.dylib|/System/Library/Frameworks/(?!Python|ImageIO)\w+\.framework)
    examples:
      - |
        ImportError: dlopen(/Users/dev/env/lib/python3.9/site-packages/acme/_C.so, 0x0002): Symbol not found: (_mkfifoat)
          Expected in: '/usr/lib/libSystem.B.dylib'
    counterexamples: ["Symbol not found: _iconv\n  Expected in: /opt/env/lib/libiconv.2.dylib"]

  - id: newer-symbol
    regex: >-
      Symbol not found:? \(?'_+(chkstk_darwin|darwin_check_fd_set_overflow|preadv|pwritev|mkfifoat|mknodat|futimens|utimensat|clock_gettime|getentropy|aligned_alloc|os_unfair_lock\w*|objc_(alloc_init|opt_\w+)|cxa_init_primary_exception|\w+\$NEWLAPACK)\b
    examples: ["ImportError: dlopen(_speedups.cpython-38-darwin.so, 2): Symbol not found: ____chkstk_darwin"]
    counterexamples: ["ImportError: dlopen(_speedups.cpython-38-darwin.so, 2): Symbol not found: _acme_init"]

  - id: format
    regex: load command 0x800000(22|3[34]) is unknown|unknown required load command 0x800000
    confidence: high
    examples: ["dyld: cannot load 'libacme.dylib' (load command 0x80000034 is unknown)"]
    counterexamples: ["Load command 12\n cmd LC_BUILD_VERSION"]

  - id: framework
    regex: Library not loaded:? '(?P<library>/System/Library/Frameworks/(?!Python|Ruby|Tk|Tcl|QTKit|AGL|JavaVM)\w+\.framework|/usr/lib/swift/\w+\.dylib)
    examples: ["Library not loaded: /System/Library/Frameworks/MetalPerformanceShadersGraph.framework/Versions/A/MetalPerformanceShadersGraph"]
    counterexamples: ["Library not loaded: /System/Library/Frameworks/Python.framework/Versions/2.7/Python"]

  - id: stated
    regex: >-
      MPS backend is supported on MacOS (?P<needed>\d+\.\d+)|(Error|Exception):
      .{0,80}requires macOS (version )?(>= ?)?(?P<needed>\d+(\.\d+)?)
    counts: subject
    when: env.os in (none, "macos") and not (running is above(needed))
    examples: ["RuntimeError: The MPS backend is supported on MacOS 13.0+.Current OS version can be queried using `sw_vers`"]
    counterexamples:
      - "RuntimeError: The MPS backend is supported on MacOS 13.0+.\nOS: macOS 15.1 (arm64)"
      # Tk prints this on systems that are new enough.
      - "macOS 26 (2601) or later required, have instead 16 (1601) !"

  - id: no-wheel
    regex: >-
      You.re on macOS \('macosx_(?P<have>\d+)_\d+_(?P<processor>\w+)'\), but [\s\S]{1,120}?only has wheels for[\s\S]{1,300}?macosx_(?P<needed>\d+)_\d+_(?P=processor)|compatible
      with macOS \('macosx_(?P<needed>\d+)_\d+_(?P<processor>\w+)'\)[\s\S]{0,150}?but you.re on macOS \('macosx_(?P<have>\d+)_\d+_(?P=processor)
    literals: [only has wheels for, is compatible with macOS]
    when: have is below(needed)
    confidence: high
    explains: &no_wheel [no-matching-distribution, platform-unsupported, dependency-conflict]
    examples:
      - "hint: You're on macOS (`macosx_12_0_arm64`), but `mlx` (v0.26.1) only has wheels for the following platforms: `macosx_13_0_arm64`, `macosx_14_0_arm64`"
    counterexamples:
      - "hint: You're on macOS (`macosx_12_0_x86_64`), but `mlx` (v0.26.1) only has wheels for the following platform: `macosx_13_0_arm64`"

  - id: wheel
    regex: macosx_(?P<needed>\d+)_\d+_\w+\.whl is not a supported wheel
    when: env.macos is below(needed)
    explains: *no_wheel
    examples: ["ERROR: acme-1.0-cp311-cp311-macosx_14_0_arm64.whl is not a supported wheel on this platform.\nOS: macOS 12.6 (arm64)"]
    counterexamples: ["ERROR: acme-1.0-cp311-cp311-macosx_11_0_arm64.whl is not a supported wheel on this platform.\nOS: macOS 12.6 (arm64)"]

  - id: conda
    regex: nothing provides __osx ?>=(?P<needed>\d+\.\d+)|__osx ?>=(?P<needed>\d+\.\d+)\S{0,20}( \*)?,? which is missing on the system
    when: env.os in (none, "macos")
    explains: *no_wheel
    examples: ["  - nothing provides __osx >=13.3 needed by mlx-0.21.0-py312"]
    counterexamples: ["  - nothing provides __osx >=13.3 needed by mlx-0.21.0-py312\nPlatform: linux-64"]

clues:
  # The versions in the errors themselves are not the reporter's.
  system: '(?<!(built for|supported on|requires) )\bmac ?OS( ?X)?:? (?P<version>[12]\d\.\d+)'
  # Then the symbol is not one that a newer macOS would bring.
  third_party_library: {regex: 'Expected in:? (<[\w -]{1,40}> )?''/(Users|opt|usr/local)/', within: 2}

let:
  name: package.module if package and culprit else culprit
  running: have or clue.system.version or env.macos

verdict:
  - when: pattern in ("no-wheel", "wheel", "conda")
    say: The published builds need a newer macOS than yours
  - when: pattern == "stated"
    say: This needs a newer macOS than yours
  - "`{{ name }}` was built for a newer macOS than yours"

diagnosis:
  - when: running is below(needed)
    say: It takes macOS {{ needed }} or later, and you have {{ running }}.
  - It takes macOS {{ needed }} or later.
  - when: pattern == "format"
    say: It uses a file format that your system's loader does not know yet.
  - It needs a part of Apple's system libraries that your release does not have, and those are updated only with macOS itself.

remedies:
  - when: culprit and pattern in ("built-for", "system-symbol", "newer-symbol", "format")
    goal: {build_here: true}
    examples:
      - |
        ImportError: dlopen(/Users/dev/env/lib/python3.11/site-packages/torch_scatter/_scatter_cpu.so, 2): Symbol not found: ____chkstk_darwin
  - say:
      - Update to macOS {{ needed }} or later.
      - Update to a newer macOS.
    then: If this Mac cannot be updated, use an older release of the package, or compile it on this Mac.
