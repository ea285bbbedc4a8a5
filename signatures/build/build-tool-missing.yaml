format: 1
title: A build tool is missing or of the wrong version
source: >-
  Real builds with CMake 3 and 4, pip and uv; the messages of torch.utils.cpp_extension, scikit-build, Meson,
  setuptools and Cargo; Bazel's, as public projects quote them; package names as in facts/headers.yaml
explains: [extension-not-built, extension-not-loaded, module-not-installed]

patterns:
  - id: not-run
    regex: >-
      command '(\S{0,200}[/\\])?(?P<tool>[\w.+-]{2,40})' failed: (No such file|None)|unable to execute
      '(\S{0,200}/)?(?P<tool>[\w.+-]{2,40})': No such file|\[Errno 2\] [^:\n]{5,60}: '(?P<tool>[\w.+-]{2,40})(?![\w/.+-])|Cannot
      find command '(?P<tool>git)\b|(?P<tool>Git) executable not found
    when: known and (installing or known.name in ("Ninja", "SWIG", "CMake", "patchelf"))
    confidence: high
    explains: &probed [dev-headers-missing]
    examples: ["error: command 'swig' failed: No such file or directory", "FileNotFoundError: [Errno 2] No such file or directory: 'ninja'"]
    counterexamples: ["error: command 'gcc' failed: No such file or directory", "$ python app.py\nFileNotFoundError: [Errno 2] No such file or directory: 'git'"]

  # Windows does not say which program it could not start, but the traceback does.
  - id: not-started
    regex: (run|check_call|check_output|Popen)\(\s*\['(?P<tool>cmake|ninja|swig)\b
    literals: [run cmake, call cmake, output cmake, Popen cmake, run ninja, call ninja, output ninja, Popen ninja, run swig, call swig, output swig, Popen swig]
    when: clue.no_program
    counts: install
    examples: ["Building wheel for ops (pyproject.toml) ... error\n  subprocess.run([\"cmake\", \"-S\", source], check=True)\n  hp, ht, pid, tid = _winapi.CreateProcess(executable, args,\nFileNotFoundError: [WinError 2] Le fichier spécifié est introuvable"]
    counterexamples: ["Building wheel for ops (pyproject.toml) ... error\n  subprocess.run([\"cmake\", \"-S\", source], check=True)\nCalledProcessError: Command returned non-zero exit status 1."]

  - id: shell
    regex: >-
      (?<![\w.+-])(?P<tool>[\w.+-]{2,40})(: (command not found|not found|No such file or directory|未找到命令)|' (is not recognized
      as|不是内部))|command not found: (?P<tool>[\w.+-]{2,40})
    # Builds ask git for a version string, and carry on without one.
    when: known.command and tool == tool | lower and tool not in ("git", "compiler", "unix") and (installing or known.pip and line is like("command not found") and title.failure_topic and not clue.version_query)
    unless: ^-- |checking for
    explains: *probed
    examples: ["Getting requirements to build wheel ... error\n/bin/sh: 1: pkg-config: not found\nException: Can not find valid pkg-config name."]
    counterexamples: ["$ make\n/bin/sh: 1: git: not found", "$ make\n/bin/sh: 1: ccache: not found", "$ make\nNinja: not found"]

  - id: stated
    regex: >-
      (?P<tool>Ninja) is required to load C\+\+ extension|(?P<tool>CMake) (must be installed|is not installed|is required to
      build|executable (is )?not found)|(Cannot|Could not|Can'?t|Unable to) find '(?P<tool>cmake|swig|ninja|protoc|bazel)'( executable| binary|[.!,]|$| in| on)|Problem
      with the (?P<tool>CMake) installation|unable to find a build program corresponding to '(?P<tool>Ninja|Unix)|(?<!-- )Could NOT find
      (?P<tool>PkgConfig|SWIG|BISON|FLEX)\b|(?P<tool>pkg-config) (is required (for|to) build|command could not be
      found|script could not be found|binary for .{0,30} not found)|Did not find (?P<tool>pkg-config) by name|Could not detect
      (?P<tool>Ninja) v|Vulkan_(?P<tool>GLSLC)_EXECUTABLE-NOTFOUND|Could NOT find Vulkan \(missing: (?P<tool>glslc)\)|Protobuf (?P<tool>compiler) not found
    unless: falling back|Could not find ninja\.
    when: not (line is like("Did not find") and not clue.meson_error)
    confidence: high
    explains: *probed
    examples:
      - "RuntimeError: Ninja is required to load C++ extensions"
      - "RuntimeError: CMake must be installed to build the following extensions: _core"
      - "CMake Error: CMake was unable to find a build program corresponding to \"Ninja\".  CMAKE_MAKE_PROGRAM is not set."
    counterexamples:
      - "UserWarning: Attempted to use ninja as the BuildExtension backend but we could not find ninja.. Falling back to using the slow distutils backend."
      - "-- Could NOT find PkgConfig (missing: PKG_CONFIG_EXECUTABLE)"

  - id: stale-cache
    regex: Running '\S{0,200}[/\\](?P<tool>ninja)(\.exe)?' '--version' failed with
    confidence: high
    explains: [compiler-missing]
    examples: ["CMake Error at CMakeLists.txt:3 (project):\n  Running\n   '/tmp/pip-build-env-x1/overlay/bin/ninja' '--version'\n  failed with:\n   no such file or directory"]
    counterexamples: ["Running ninja --version"]

  - id: too-old
    regex: >-
      (?P<tool>CMake) (?P<needed>\d+\.\d+)[\d.]* or higher is required(\. You are running version (?P<have>\d[\d.]*\d))?|no (?P<tool>cmake) or cmake3 with
      version >= (?P<needed>\d+\.\d+)|(?P<tool>CMake) (version )?>= ?(?P<needed>\d+\.\d+)[\d.]* is required|Could not find (?P<tool>CMake) with version
      >=(?P<needed>\d+\.\d+)|(?P<tool>Meson) version is (?P<have>\d[\d.]*\d) but project requires >= ?(?P<needed>\d+\.\d+)|(?P<tool>ninja) version
      \((?P<have>\d[\d.]*\d)\S*\) incompatible with build file ninja_required_version version \((?P<needed>\d+\.\d+)|(?P<tool>Cython) version is too old, must be (?P<needed>\d+\.\d+)|requires (?P<tool>Cython)
      ?>= ?(?P<needed>\d+\.\d+)[\d.]*(, found|$)
    when: tool | lower != "cython" or line is like("Error|too old")
    confidence: high
    examples: ["CMake Error at CMakeLists.txt:1 (cmake_minimum_required):\n  CMake 3.28 or higher is required.  You are running version 3.25.1"]
    counterexamples: ["cmake_minimum_required(VERSION 3.28)"]

  - id: cmake-4
    regex: Compatibility with (?P<tool>CMake) < 3\.5 has been removed
    confidence: high
    examples: ["CMake Error at CMakeLists.txt:1 (cmake_minimum_required):\n  Compatibility with CMake < 3.5 has been removed from CMake."]
    counterexamples: ["Compatibility with CMake < 3.5 will be removed from a future version of CMake."]

  - id: module
    regex: No module named '(?P<tool>Cython|wheel|skbuild|scikit_build_core|pybind11|cmake|ninja|mesonpy|maturin|setuptools_rust|setuptools_scm|hatchling)\b(?!\.(?!Build|Distutils|bdist_wheel|setup_helpers))
    # Nothing but a build imports these.
    when: installing or tool in ("skbuild", "scikit_build_core", "mesonpy", "setuptools_rust")
    confidence: high
    examples:
      - "Preparing metadata (setup.py) ... error\n  File \"<string>\", line 2, in <module>\nModuleNotFoundError: No module named 'Cython'"
      - "Preparing metadata (setup.py) ... error\nModuleNotFoundError: No module named 'setuptools_rust'"
    counterexamples: ["$ python app.py\nModuleNotFoundError: No module named 'Cython'"]

  - id: backend
    regex: (BackendUnavailable:? Cannot import|Cannot import build backend) '(?P<tool>mesonpy|scikit_build_core|maturin|hatchling)\b
    confidence: high
    examples: ["pip._vendor.pyproject_hooks._impl.BackendUnavailable: Cannot import 'scikit_build_core.build'"]
    counterexamples: ["BackendUnavailable: Cannot import 'setuptools.build_meta'"]

  - id: python-tool
    regex: >-
      invalid command 'bdist_(?P<tool>wheel)|(?P<tool>Cython) (not found\. Please install|is required to (compile|build)|(needs to|must) be installed|does not appear to be
      installed)|package configuration file provided by '(?P<tool>pybind11)\b|fatal error: '(?P<tool>pybind11)/\w+\.h|unknown file type '\.(?P<tool>pyx)\b
    when: not clue.cmake_warning
    examples: ["error: invalid command 'bdist_wheel'", "ops.cpp:1:10: fatal error: pybind11/pybind11.h: No such file or directory"]
    counterexamples: ["running bdist_wheel"]

  - id: cython-3
    regex: AttributeError:.{0,60}\b(?P<tool>cython)_sources
    confidence: high
    explains: [packaging-tools-incompatible]
    examples: ["Getting requirements to build wheel ... error\nAttributeError: cython_sources"]
    counterexamples: ["self.cython_sources(ext.sources, ext)"]

  - id: bazel
    regex: >-
      The project you're trying to build requires (?P<tool>Bazel) (?P<needed>\d[\d.]*\d)|Please (upgrade|downgrade) your (?P<tool>bazel)
      installation to version (?P<needed>\d[\d.]*\d)
    confidence: high
    examples: ["ERROR: The project you're trying to build requires Bazel 6.5.0 (specified in /src/.bazelversion), but it wasn't found in /usr/bin."]
    counterexamples: ["Bazel version: 6.5.0"]

  # Without isolation, nothing installs what the build script imports.
  - id: unisolated
    regex: (?<![\w./-])(?P<tool>psutil|packaging|numpy|einops|wheel)' is (missing|not (found|installed))|No module named '(?P<tool>psutil|packaging|numpy|einops)\b(?!\.\w)
    when: clue.without_isolation and tool != build.package and (build and not clue.isolated if line is like("No module") else marker.install_complaint)
    counts: install
    consequence: true
    examples: ["`pip install acme --no-build-isolation` fails, and says that psutil is missing.",
      "$ pip install acme --no-build-isolation\nCollecting acme\nPreparing metadata (setup.py) ... error\nModuleNotFoundError: No module named 'packaging'"]
    counterexamples: ["The monitor shows nothing when psutil is missing."]

clues:
  without_isolation: no-build-isolation
  version_query: {regex: '--version|\bwhich ', within: 1}
  no_program: {regex: 'FileNotFoundError: \[WinError 2\]', within: 18}
  cmake_warning: {regex: 'CMake Warning( \(dev\))? at ', within: 5}
  meson_error: ERROR. Dependency lookup|Pkg-config (binary )?for machine
  isolated: pip-build-env-|Installing build dependencies|Getting requirements to build|builds-v\d|The build backend returned
  mysql: mysqlclient

data:
  imports: {psutil: psutil, packaging: packaging, numpy: numpy, einops: einops, wheel: wheel}

let:
  known: tool | lookup(facts.toolchains.tools)
  # The launcher that pip's cmake or ninja installs imports its own package, which an isolated build hides.
  hidden_launcher: pattern == "module" and known.command and clue.isolated
  flag: known.flag or "--version"
  # pybind11's `global` extra puts its files where compilers and CMake look.
  imported: >
    tool | lookup(data.imports) if pattern == "unisolated" else "pybind11[global]" if known.name == "pybind11" and pattern == "python-tool"
    else known.pip ~ ">=" ~ needed if needed else known.pip
  # mysqlclient's build runs pkg-config only to look up MySQL's headers.
  program: '"mysqlclient" | lookup(facts.headers.libraries) if known.name == "pkg-config" and clue.mysql else known'

verdict:
  - when: pattern == "unisolated"
    say: "The build imports `{{ tool }}`, which is not installed"
  - when: pattern == "cmake-4"
    say: CMake 4 refuses this project's old `cmake_minimum_required`
  - when: pattern == "cython-3"
    say: This release cannot be built with Cython 3
  - when: pattern == "stale-cache"
    say: CMake is set to use a Ninja that does not run
  - when: pattern == "bazel"
    say: The build needs Bazel {{ needed }}
  - when: pattern == "too-old"
    say: Your {{ known.name }} is too old for this build
  - The build needs {{ known.name }}, and cannot find it
diagnosis:
  - when: pattern == "unisolated"
    say: "With `--no-build-isolation`, the installer does not fetch what a build needs."
  - when: pattern == "cmake-4"
    say: CMake 4 dropped projects that declare a version below 3.5, and this one, or something that it bundles, does.
  - when: pattern == "cython-3"
    say: Its `setup.py` relies on a method that Cython 3 removed, and the installer fetches the newest Cython for the build.
  - when: pattern == "stale-cache"
    say: The build folder remembers Ninja's path, and an earlier build's temporary environment has since been deleted.
  - when: pattern == "too-old" and have
    say: It needs {{ needed }} or newer, and you have {{ have }}.
  - when: pattern in ("too-old", "bazel")
    say: The project checks for version {{ needed }} before it builds anything.
  - when: hidden_launcher
    say: The `{{ known.command }}` on your `PATH` is the launcher from a Python package, which does not work inside an isolated build.
  - when: known.module and clue.isolated
    say: The package uses it without declaring it, so the installer's isolated build environment does not have it.
  - when: known.module
    say: It has to be installed before the build starts.
  - The build runs `{{ known.command }}` as a program, so it has to be on `PATH`.

remedies:
  - when: build
    goal: {skip_build: true}
    examples: ["Collecting box2d-py==2.3.5\n  Downloading box2d-py-2.3.5.tar.gz (374 kB)\nBuilding wheel for box2d-py (setup.py) ... error\nerror: command 'swig' failed: No such file or directory"]
  - when: pattern == "cmake-4"
    say: "Tell CMake to configure it anyway:"
    set_env: {CMAKE_POLICY_VERSION_MINIMUM: "3.5"}
  - when: pattern == "stale-cache"
    say: Delete the build folder, with every `CMakeCache.txt` that earlier builds left, and build again.
    check: false
  - when: pattern == "cython-3" or (known.module and clue.isolated and pattern != "too-old")
    goal: {build_with: {needs: "{{ '' if pattern == 'cython-3' else known.pip }}", limits: "{{ 'cython<3' if pattern == 'cython-3' else '' }}"}}
    check: false
  - when: known.module or pattern == "unisolated"
    goal: {require: "{{ imported }}"}
  - goal: {provide_tool: {tool: program, at_least: needed, hidden: hidden_launcher}}
    then:
      - {when: line is like("-NOTFOUND"), say: "First delete the build folder, where CMake remembers that it was missing."}
    check:
      - {when: pattern == "too-old", run: "{{ known.command }} {{ flag }}", say: "should print {{ needed }} or newer."}
      - {run: "{{ known.command }} {{ flag }}"}
check: {say: Run the command that failed again.}
