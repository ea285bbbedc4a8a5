format: 1
title: The development files of a system library are missing
source: >-
  Real builds with GCC, Clang, GNU ld, lld, CMake and pkg-config; the messages of MSVC, Apple's ld, Meson and the
  setup.py files of psycopg2, mysqlclient, Pillow, lxml, Matplotlib and h5py; pyenv's reports; package names from facts/headers.yaml
explains: [extension-not-built, extension-not-loaded]

patterns:
  - id: python
    regex: >-
      (?<![\w/.-])(Python|pyconfig)\.h'( ?[:：] ?(No such file|没有那个文件)| (file |is )?(not found|missing)|>?[\s|]{1,40}\^~*\s+compilation terminated)|((fatal error|致命错误|erreur fatale|schwerwiegender Fehler|фатальная ошибка) ?[:：]|include
      file:|cannot open source file|(can'?t|cannot|could not|couldn't) find|missing) ?'(Python|pyconfig)\.h|(?<!-- )Could NOT find
      Python(Libs|3)? \(missing: [\w ]{0,80}?(INCLUDE_DIRS?|Development|LIBRARIES)|ERROR: Python dependency not found|Cannot compile 'Python\.h|cannot
      find -lpython[\d.]+|LNK1104: cannot open file 'python3\d+\.lib
    literals: [Python.h, pyconfig.h, Could NOT find Python, Python dependency not found, lpython, LNK1104]
    unless: NumPy|Interpreter
    when: not clue.cmake_warning
    confidence: high
    explains: [libcuda-not-linkable]
    examples:
      - "module.c:1:10: fatal error: Python.h: No such file or directory"
      - "Could NOT find Python3 (missing: Python3_INCLUDE_DIRS Python3_LIBRARIES Development)"
    counterexamples: ["In file included from /usr/include/python3.11/Python.h:86,", "-- Could NOT find PythonLibs (missing: PYTHON_LIBRARIES PYTHON_INCLUDE_DIRS)"]

  # Triton's helper is a few lines of C. With libcuda.so.1 named, Python.h is all that it can lack.
  - id: python-retold
    regex: \b(due to|because of|without) (a |the )?(missing )?'python3?-dev(el)?\b
    literals: [python-dev, python3-dev]
    when: line is like("\\bfail") and (marker.install_complaint or title.install_failure_title)
    counts: subject
    consequence: true
    examples: [{title: Installation fails without python3-dev, body: It is a new Debian machine.}]
    counterexamples: [{title: Ship wheels, body: They would install without python3-dev.}]

  - id: triton-helper
    regex: cuda_utils\.c'.{0,600}returned non-zero exit status
    when: not clue.linker and clue.system_python and (clue.terminated or line is like("-l:libcuda\\.so\\.1"))
    examples: ["compilation terminated.\nCalledProcessError: Command '['/usr/bin/gcc', '/tmp/t/cuda_utils.c', '-lcuda', '-I/usr/include/python3.10']' returned non-zero exit status 1."]
    counterexamples: ["/usr/bin/ld: cannot find -lcuda\nCalledProcessError: Command '['/usr/bin/gcc', '/tmp/t/cuda_utils.c', '-lcuda', '-I/usr/include/python3.10']' returned non-zero exit status 1."]

  # CPython leaves out each module whose library it cannot find while it is compiled.
  - id: standard-library
    regex: No module named '(_(?P<name>lzma|bz2|ctypes|sqlite3|ssl)|(?P<name>zlib))\b(?![.\w])|decompress data; (?P<name>zlib) not available
    when: env.os != "windows" and not clue.bundled_python
    counts: subject
    confidence: high
    explains: [module-not-installed, build-isolation]
    examples: ["  File \"/usr/local/lib/python3.11/lzma.py\", line 27, in <module>\nModuleNotFoundError: No module named '_lzma'", "ModuleNotFoundError: No module named '_ctypes'"]
    counterexamples: ["  File \"C:\\Python311\\Lib\\ssl.py\", line 100, in <module>\nModuleNotFoundError: No module named '_ssl'"]

  - id: header
    regex: &header >-
      ((fatal error|致命错误|erreur fatale|schwerwiegender Fehler|фатальная ошибка) ?[:：]|C1083:[^:：\n]{0,60}[:：]|cannot open source file|(can'?t|cannot)
      find) ?'(?P<header>[\w./+-]{1,150}\.(h|hpp|hxx|cuh)\b|Eigen/\w+|google/\w+_hash_\w+)|(?<![\w./+-])(?P<header>[\w./+-]{1,150}\.(h|hpp|cuh))'([:：] ?(No
      such file|没有那个文件)| file not found| not found (when|while|with|during|error|in|on)\b|>?[\s|]{1,40}\^~*\s+(compilation terminated|1 error generated))
    when: library and not header | lookup(facts.headers.vendored)
    unless: ^-- |checking for
    confidence: high
    examples:
      - "src/_portaudiomodule.c:29:10: fatal error: portaudio.h: No such file or directory"
      - "src/pyodbc.h:56:10: fatal error: 'sql.h' file not found"
      - "    9 | #include <ffi.h>\n      |          ^~~~~~~\ncompilation terminated."
      - "_mysql.c(29): fatal error C1083: Cannot open include file: 'mysql.h': No such file or directory"
    counterexamples: ["ops.cu:3:10: fatal error: cuda_runtime.h: No such file or directory", "-- Looking for zlib.h - not found"]

  - id: numpy
    regex: >-
      (fatal error:|include file:) '(?P<header>numpy/(nd)?arrayobject\.h)
    examples: ["ops.c:4:10: fatal error: numpy/arrayobject.h: No such file or directory"]
    counterexamples: ["In file included from /env/numpy/core/include/numpy/arrayobject.h:5,"]

  - id: kernel-header
    regex: fatal error. '(?P<header>(linux|asm)/[\w/]+\.h)
    when: env.os not in ("macos", "windows") and not header is like("linux/(module|kernel|init|version)\\.h")
    examples: ["psutil/_psutil_linux.c:19:10: fatal error: linux/ethtool.h: No such file or directory"]
    counterexamples: ["/Users/kim/ops/net.c:3:10: fatal error: 'linux/if.h' file not found"]

  # A published archive holds its own headers, so one in angle brackets is the system's.
  - id: system-header
    regex: *header
    when: not library and not header | lookup(facts.headers.elsewhere) and build.from_index and clue.bracketed.name == header and env.os != "windows"
    examples: ["Collecting zbar\nBuilding wheel for zbar (setup.py) ... error\nzbarmodule.h:26:18: fatal error: acme.h: No such file or directory\n #include <acme.h>"]
    counterexamples: ["Collecting zbar\nBuilding wheel for zbar (setup.py) ... error\nzbarmodule.c:26:18: fatal error: acme.h: No such file or directory\n #include \"acme.h\""]

  - id: unknown-header
    regex: *header
    when: not library and not header | lookup(facts.headers.elsewhere)
    confidence: low
    examples: ["reader.c:2:10: fatal error: acme/reader.h: No such file or directory"]
    counterexamples: ["ops.cpp:1:10: fatal error: torch/extension.h: No such file or directory"]

  - id: link
    regex: &link >-
      (cannot find|unable to find library|library not found for|找不到) -l(?P<name>[\w+.-]*[\w+])|ld: library '(?P<name>[\w+.-]+)' not
      found|LNK1(181|104): cannot open (input )?file '(?P<name>[\w+.-]+)\.lib
    literals: [cannot find -l, unable to find library, library not found for, "ld: library", LNK1181, LNK1104]
    when: library and name != "aio"
    confidence: high
    examples: ["/usr/bin/ld: cannot find -lsnappy: No such file or directory", "ld: library not found for -lssl"]
    counterexamples: ["/usr/bin/ld: cannot find -lcuda"]

  - id: unknown-link
    regex: *link
    literals: [cannot find -l, unable to find library, library not found for, "ld: library", LNK1181, LNK1104]
    when: not library and not name | lookup(facts.headers.elsewhere) and not name is like("^(stdc\\+\\+\\w*|gcc\\w*|c|m|System|pthread|dl|rt|gfortran)$") and not line is like("LNK")
    counts: subject
    examples: ["/usr/bin/ld: cannot find -lacme\ncollect2: error: ld returned 1 exit status"]
    counterexamples: ["/usr/bin/ld: cannot find -lcudart", "/usr/bin/ld: cannot find -ltorch_python"]

  # DeepSpeed probes for libaio whenever it is imported.
  - id: probe
    regex: cannot find -l(?P<name>aio)\b|async_io requires the dev (?P<name>libaio)
    warning: true
    when: clue.async_io or line is like("cannot find")
    examples: [{title: "ld: cannot find -laio", body: "/usr/bin/ld: cannot find -laio"}]
    counterexamples: ["/usr/bin/ld: cannot find -laio\nValueError: bad batch size"]

  - id: config-program
    regex: >-
      (?<![\w.-])(?P<name>\w{2,12}[_-]config)( executable not found|:? (command )?not found)|(No such file or directory:|Could not run|Failed
      to get options via) '(?P<name>\w{2,12}[_-]config)\b(?![./])
    literals: [config executable not found, config not found, config command not found, No such file or directory, Could not run, Failed to get options]
    when: library
    confidence: high
    examples: ["Error: pg_config executable not found.", "OSError: mysql_config not found"]
    counterexamples: ["KeyError: model_config not found"]

  - id: setup-check
    regex: >-
      Can not find valid pkg-config name|headers or library files could not be found for (?P<name>\w+)|make sure the
      (?P<name>libxml2) and libxslt development packages|Is (?P<name>libxml2) installed\?|Unable to load dependency
      (?P<name>HDF5)|A (?P<name>GDAL) API version must be specified|no (lapack/)?(?P<name>blas)(/lapack)? (resources|libraries) found|No BLAS
      library detected|Could not find directory of (?P<name>OpenSSL) installation|Cannot (compile|link) (?P<name>MPI)
      programs|(?P<name>proj) executable not found|did not find (?P<name>HDF5) headers|Could not find a local (?P<name>HDF5)
      installation|You need to install postgresql-server-dev|(?P<name>jpeg|zlib) is required unless explicitly disabled|required packages can not be
      built:[\s*]{1,9}(?P<name>freetype|png)
    confidence: high
    examples: ["Exception: Can not find valid pkg-config name.", "The headers or library files could not be found for jpeg,"]
    counterexamples: ["Building against HDF5 1.14.2"]

  - id: configure
    regex: >-
      configure: error: [^\n]{0,40}?\b(?P<name>\w+) (development )?(headers?|librar(y|ies)|files)( (is|are|was|were))? (not found|missing|required)
    when: library
    examples: ["configure: error: zlib headers not found"]
    counterexamples: ["checking for zlib headers... not found"]

  - id: pkg-config
    regex: >-
      Package '(?P<name>[\w.+-]+)' was not found in the pkg-config search path|No package '(?P<name>[\w.+-]+)' found|Package
      '(?P<name>[\w.+-]+)', required by '[\w:+.-]+', not found|ERROR: Dependency '(?P<name>[\w.+-]+)' not found|The system library
      '(?P<name>[\w.+-]+)' required by crate|pkg-config could not find libraries \['(?P<name>\w+)
    # Builds also probe for optional libraries this way, so any other error outweighs it.
    when: library or ((line is like("ERROR:|crate") or installing and clue.setup_stops) and not name | lookup(facts.headers.elsewhere))
    unless: '^-- '
    counts: subject
    consequence: true
    examples: ["Package cairo was not found in the pkg-config search path.\nNo package 'cairo' found"]
    counterexamples: ["--   No package 'cairo' found\n-- Configuring done"]

  - id: cmake
    regex: >-
      (?<!-- )(?-i:Could NOT find) (?P<name>\w+)|Could not find a package configuration file provided by '(?P<name>\w+)|Unable to
      find the requested (?P<name>Boost) libraries
    when: library and not clue.cmake_warning and clue.cmake_probe.name != name and not (name is like("openmp") and env.os != "macos")
    examples: ["CMake Error at FindPackageHandleStandardArgs.cmake:230 (message):\n  Could NOT find OpenSSL, try to set the path to OpenSSL root folder"]
    counterexamples:
      - "-- Could NOT find ZLIB (missing: ZLIB_LIBRARY)"
      - "CMake Warning at CMakeLists.txt:4 (find_package):\n  Could not find a package configuration file provided by \"glog\" with any of"

  # These publish no wheel for most systems, and nearly always stop for want of their library.
  - id: known-needs
    regex: 'Failed building wheel|Could not build wheels|Failed to (download and )?build\b|did not run successfully|error while trying to install package|\): Failed'
    when: facts.build_needs.projects.get(build.package | lower | replace("_", "-")).libraries and not build.first_error and env.os != "windows"
    fallback: true
    priority: 1
    examples: ["Ubuntu 22.04\nERROR: Could not build wheels for pyaudio, which is required to install pyproject.toml-based projects"]
    counterexamples: ["Windows 11\nERROR: Could not build wheels for pyaudio, which is required to install pyproject.toml-based projects"]

clues:
  bracketed: {regex: '# ?include ?<(?P<name>[\w./+-]+)>', within: 1}
  setup_stops: {regex: '(not found|'' found)\nTraceback \(most', within: 4}
  bundled_python: PyInstaller|cx_Freeze|Nuitka|Pyodide|buildozer|\bAndroid\b
  pyenv: \.pyenv/versions/(?P<version>3\.\d+\.\d+)/
  cmake_probe: -- Could NOT find (?P<name>\w+)(?![\s\S]{0,600}CMake Error)
  cmake_warning: {regex: 'CMake Warning( \(dev\))? at [^\n]*\n(?!CMake Error)', within: 5}
  linker: cannot find -lcuda|libcuda\.so cannot|collect2|ld returned
  terminated: {regex: compilation terminated, within: 40}
  system_python: -I/usr/include/python(?P<version>3\.\d+)
  async_io: Unable to (JIT load|pre-compile) (the )?async_io

data:
  standard_modules: {lzma: lzma, bz2: bz2, ctypes: ctypes, sqlite3: sqlite3, ssl: ssl, zlib: zlib}
  kernel: {name: the Linux kernel, apt: linux-libc-dev, dnf: kernel-headers, apk: linux-headers, pacman: linux-api-headers}

let:
  key: >
    header or ("ffi" if name == "ctypes" else name) or ("mysql" if line is like("pkg-config name") else "blas" if line is like("BLAS") else "libpq" if line is like("postgresql") else none)
  library: key | lookup(facts.headers.libraries) if not key | lookup(facts.headers.elsewhere) or key is like("^(curl|curses|cups)") else none
  of_python: pattern in ("python", "python-retold", "triton-helper")
  python: clue.system_python.version or env.python | minor

verdict:
  - when: pattern == "known-needs"
    say: The build of `{{ build.package }}` most likely lacks a system library's development files
  - when: pattern == "standard-library"
    say: Your Python was compiled without {{ library.name }}
  - when: pattern == "triton-helper"
    say: Triton cannot compile its helper, most likely because Python's development headers are missing
  - when: of_python
    say: Python's development headers are missing
  - when: pattern == "numpy"
    say: The compiler is not told where NumPy's headers are
  - when: pattern == "kernel-header"
    say: The Linux kernel's headers are missing
  - The development files of {{ library.name }} are missing
  - The build cannot find `{{ key }}`
diagnosis:
  - when: pattern == "known-needs"
    say: The report does not show the build's own error, but that package compiles against a library that pip does not install.
  - when: pattern == "standard-library"
    say: The missing module is part of Python itself, so pip cannot add it. It is left out when that library's development files are absent while Python is built.
  - when: of_python and env.os != "windows"
    say: Compiling an extension needs `Python.h`, which Linux distributions package apart from Python itself.
  - when: of_python
    say: Compiling an extension needs Python's `include` and `libs` folders, which the embeddable (portable) Python lacks.
  - when: pattern == "numpy"
    say: They are inside the `numpy` package, in a folder that compilers do not search by themselves.
  - when: header
    say: The build includes `{{ header }}`, which comes from a system package that pip does not install.
  - when: pattern in ("link", "unknown-link", "probe")
    say: The linker needs the library `{{ name }}`, which comes from a system package that pip does not install.
  - The build compiles against it, and pip does not install system libraries.

remedies:
  - when: pattern == "known-needs"
    goal: {prepare_build: true}
    then: If it still fails, please paste all of the output.
  - when: build and pattern != "standard-library"
    goal: {skip_build: true}
    examples: ["Collecting lxml==4.6.3\n  Downloading lxml-4.6.3.tar.gz (3.2 MB)\nBuilding wheel for lxml (setup.py) ... error\netree.c:9:10: fatal error: libxml/xmlversion.h: No such file or directory"]
  - when: pattern == "standard-library" and clue.pyenv
    say: "Install them, and build this Python again:"
    steps: [{system_package: library}, {run: "pyenv install --force {{ clue.pyenv.version }}"}]
    check: &imports {run: "python -c \"import {{ name | lookup(data.standard_modules) }}\"", say: should print nothing.}
    examples: ["  File \"/home/u/.pyenv/versions/3.11.9/lib/python3.11/lzma.py\", line 27, in <module>\nModuleNotFoundError: No module named '_lzma'"]
  - when: pattern == "standard-library" and not env.conda
    say: "Install them:"
    system_package: library
    then: Then build and install this Python again, the way you did before.
    check: *imports
  - when: pattern == "numpy"
    goal: {require: numpy}
    set_env: {CPATH: "$(python -c 'import numpy; print(numpy.get_include())')"}
  - when: pattern != "standard-library"
    goal: {provide_headers: {library: "data.kernel if pattern == 'kernel-header' else library", of_python: of_python, python: python}}
    check:
      - when: of_python and env.os != "windows"
        run: python -c "import os, sysconfig; os.stat(sysconfig.get_path('include') + '/Python.h')"
        say: should print nothing.
      - {say: The build gets past this error.}
  - say:
      - {when: pattern == "standard-library", say: "Install this Python again, with the development files of {{ library.name }} in place if you compile it yourself."}
      - {when: pattern == "numpy", say: "Add the folder that `numpy.get_include()` gives to the compiler's include path."}
      - Install the development package that provides `{{ key }}`; its name usually ends in `-dev` or `-devel`. If you built that library yourself, add its folders to `CPATH` and `LIBRARY_PATH`.
check: {say: Run the command that failed again.}
