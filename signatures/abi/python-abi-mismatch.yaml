format: 1
title: A compiled module was built for another Python version than the one running it
source: The import checks of CPython, pybind11, Cython and NumPy; the messages of pip and uv; runs of Python 3.11 builds under 3.12
explains: [extension-not-loaded, extension-not-built, module-not-installed, broken-package]

patterns:
  - id: symbol
    regex: >-
      (undefined symbol|symbol not found( in flat namespace)?):? \(?'(?P<function>(?-i:_{0,2}Py(?!Init_|Array|UFunc)[A-Z_])\w+)|Error
      relocating \S{1,300} (?P<function>(?-i:_?Py[A-Z_])\w+): symbol not found
    # Every Python has the last of these, so their absence means an embedded interpreter that hides its symbols.
    unless: >-
      referenced by|\bld(\.lld)?:|lld-link|PyExc_(Value|Type|Import|Runtime|System|Overflow|Attribute)Error|Py_(None|True)Struct|Py(Float|Tuple|Type|List|Dict|Bool|BaseObject)_Type
    confidence: high
    examples:
      - "ImportError: /srv/app/fast.so: undefined symbol: _PyUnicode_Ready"
      - "ImportError: dlopen(/Users/dev/app/fast.so, 0x0002): symbol not found in flat namespace '__PyGen_Send'"
    counterexamples:
      - "ld.lld: error: undefined symbol: PyLong_FromLong"
      - "ImportError: /usr/lib/python3.8/lib-dynload/_ctypes.so: undefined symbol: PyFloat_Type"

  - id: stated
    regex: >-
      module was compiled for (Python|version) (?P<built>\d\.\d+)(,? (but|while) the interpreter (version )?is
      (incompatible: |running version )?(?P<env_python>\d\.\d+))?|Module use of python(?P<major>\d)(?P<minor>\d+)\.dll conflicts|compiled
      module files exist, but seem incompatible
    confidence: high
    priority: 2
    explains: &loader [extension-not-loaded, extension-not-built, module-not-installed, windows-dll-missing, system-library-missing, corrupt-install, build-isolation, dependency-version-mismatch]
    examples:
      - "ImportError: Python version mismatch: module was compiled for Python 3.8, but the interpreter version is incompatible: 3.10.12 (main, Nov 20 2023)"
      - "ImportError: Module use of python310.dll conflicts with this version of Python."
    counterexamples: ["Python version mismatch between the README and setup.py"]

  - id: warned
    regex: compile ?time (Python )?version (?P<built>\d\.\d+) of module \S+ does not match runtime version (?P<env_python>\d\.\d+)|Python C API version mismatch for module
    warning: true
    examples: [{title: "RuntimeWarning: compiletime version 3.6 of module 'acme.fast' does not match runtime version 3.7"}]
    counterexamples:
      - title: Training is slow
        body: "RuntimeWarning: compiletime version 3.6 of module 'acme.fast' does not match runtime version 3.7"

  - id: libpython
    regex: >-
      libpython(?P<built>\d\.\d+)m?\.so[\d.]*: cannot open shared|Library not loaded:? \S{0,200}(libpython|Python3?\.framework/Versions/)(?P<built>\d\.\d+)
    when: env.python and env.python | minor != built
    confidence: high
    explains: *loader
    examples:
      - |
        File "/opt/env/lib/python3.10/site-packages/gym/__init__.py", line 4, in <module>
        ImportError: libpython3.8.so.1.0: cannot open shared object file: No such file or directory
    counterexamples:
      - |
        File "/opt/env/lib/python3.8/site-packages/gym/__init__.py", line 4, in <module>
        ImportError: libpython3.8.so.1.0: cannot open shared object file: No such file or directory

  - id: entry-point
    regex: dynamic module does not define (module export|init) function( \((PyInit_|init)(?P<function>\w+)\))?
    when: not (function is like('^(_C|lib.+)$'))
    examples: ["ImportError: dynamic module does not define module export function (PyInit_cv_bridge_boost)"]
    counterexamples: ["ImportError: dynamic module does not define module export function (PyInit__C)"]

  - id: foreign-library
    regex: SRE module mismatch
    examples: ["AssertionError: SRE module mismatch"]
    counterexamples: ["AssertionError: shape mismatch"]

  - id: bytecode
    regex: "bad magic number in (.pyc file|'[\\w.]+': b)"
    examples: ["ImportError: bad magic number in 'acme': b'U\\r\\r\\n'"]
    counterexamples: ["zipfile.BadZipFile: Bad magic number for file header"]

  # Every wheel of these packages holds the module, under a file name that only one Python version accepts.
  - id: foreign-folder
    regex: >-
      No module named '(?P<culprit>numpy(?=\._?core\._multiarray_umath)|pydantic_core(?=\._pydantic_core)|rpds(?=\.rpds)|orjson(?=\.orjson)|jiter(?=\.jiter)|regex(?=\._regex\b)|psycopg2(?=\._psycopg)|greenlet(?=\._greenlet)|kiwisolver(?=\._cext)|rclpy(?=\._rclpy)|_cffi_backend)|cannot
      import name '(_imaging|cygrpc|_gi|_tiktoken)' from (partially initialized module )?'(?P<culprit>PIL|grpc|gi|tiktoken)\b|from
      '(?P<culprit>pydantic_core)\._pydantic_core' \(unknown location\)
    when: >
      clue.search_path or clue.aws_lambda or clue.system_packages
      or (clue.interpreter and env.python and clue.interpreter.version != env.python | minor)
    priority: 5
    explains: *loader
    examples:
      - |
        $ PYTHONPATH=deps python app.py
          File "/srv/app/deps/rpds/__init__.py", line 1, in <module>
        ModuleNotFoundError: No module named 'rpds.rpds'
      - "[ERROR] Runtime.ImportModuleError: Unable to import module 'app': No module named 'pydantic_core._pydantic_core'"
    counterexamples: ["$ PYTHONPATH=deps python app.py\nModuleNotFoundError: No module named 'rpds'"]

  # The reporter shows the module that Python does not find, and its name carries another version's tag.
  - id: tag
    regex: \b(?P<stem>\w{2,60})\.(cpython-|cp)(?P<major>3)(?P<minor>\d\d?)m?-(x86_64-linux-gnu\.so|aarch64-linux-gnu\.so|darwin\.so|win_amd64\.pyd)
    when: env.python | minor and env.python | minor != built and stem in clue.not_found.names.split(".")
    priority: 5
    examples:
      - |
        Python 3.11.4 (main, Jul  5 2023) [GCC 11.2.0] on linux
        ModuleNotFoundError: No module named 'acme._core'
        The folder does hold _core.cpython-39-x86_64-linux-gnu.so
    counterexamples:
      - |
        Python 3.9.4 (main, Jul  5 2023) [GCC 11.2.0] on linux
        ModuleNotFoundError: No module named 'acme._core'
        The folder does hold _core.cpython-39-x86_64-linux-gnu.so

  - id: boost
    regex: (undefined symbol|symbol not found):? '_+ZN5boost6python6detail11init_module
    examples: ["ImportError: /usr/lib/python3/dist-packages/acme.so: undefined symbol: _ZN5boost6python6detail11init_moduleER11PyModuleDefPFvvE"]
    counterexamples: ["ImportError: acme.so: undefined symbol: _ZN5boost6system15system_categoryEv"]

  - id: system-module
    regex: No module named '(?P<culprit>apt_pkg|_dbus_bindings)\b
    priority: 5
    examples: ["ModuleNotFoundError: No module named 'apt_pkg'"]
    counterexamples: ["ModuleNotFoundError: No module named 'apt'"]

  - id: wheel
    regex: -cp(?P<major>\d)(?P<minor>\d+)-cp\d+\w{0,2}-[\w.]{1,120}\.whl is not a supported wheel
    when: env.python | minor and env.python | minor != built
    confidence: high
    explains: &no_wheel [no-matching-distribution, python-version-unsupported, platform-unsupported]
    examples: ["Python 3.12.4\nERROR: acme-1.0-cp310-cp310-win_amd64.whl is not a supported wheel on this platform."]
    counterexamples: ["Python 3.10.4\nERROR: acme-1.0-cp310-cp310-win_amd64.whl is not a supported wheel on this platform."]

  - id: wheel-uv
    regex: wheel is compatible with CPython (?P<built>\d\.\d+) [\s\S]{0,60}?but you.re using CPython (?P<env_python>\d\.\d+)
    when: env.python != built
    confidence: high
    explains: *no_wheel
    examples: ["hint: The wheel is compatible with CPython 3.10 (`cp310`), but you're using CPython 3.12 (`cp312`)"]
    counterexamples: ["hint: The wheel is compatible with Linux (`linux_x86_64`), but you're on Windows (`win_amd64`)"]

clues:
  ros_python_2: {regex: '/opt/ros/\w+/lib/python2\.7/', within: 3}
  not_found: (No module named|cannot import name) '(?P<names>[\w.]+)
  search_path: PYTHONPATH=\S
  filled_folder: PYTHONPATH=\S*(deps|vendor(ed)?|libs?|packages?|pkgs|site|third.?party)\b
  aws_lambda: /var/task/|/opt/python/|Runtime\.ImportModuleError|\baws lambda|\blambda (function|layer)|/home/site/wwwroot
  system_packages: {regex: '/usr/lib/python3/dist-packages/|/opt/ros/', within: 6}
  interpreter: 'The Python version is: Python ?(?P<version>\d\.\d+)'

data:
  # By pattern, where no command is sure.
  advice:
    boost: Rebuild the module against the `libboost_python` of the Python that runs it.
    bytecode: Delete the stale `.pyc` files that lie beside a `.py` file of the same name. If the package ships only `.pyc` files, use the Python version that it was made for.
    system-module: Point `/usr/bin/python3` back at the distribution's own Python, and use the other version through a virtual environment.
    ros: This ROS release's modules are built for Python 2. Run the script with `python2`, or build that ROS package for Python 3 in your workspace.

let:
  built: built or ((major | int) ~ "." ~ (minor | int) if major else none)
  running: clue.interpreter.version or env.python | minor
  name: package.module if package and culprit else culprit
  known: culprit | lookup(facts.binaries.modules)
  is_wheel: pattern in ("wheel", "wheel-uv")
  advice: data.advice.get("ros" if clue.ros_python_2 else pattern)
  is_own: not built and not package and culprit not in facts.modules.distributions

verdict:
  - when: is_wheel
    say: This wheel is for Python {{ built }}, and you run {{ running }}
  - when: pattern == "foreign-library"
    say: Python is loading the standard library of another Python version
  - when: pattern == "foreign-folder"
    say: "`{{ name }}` was installed for another Python version or platform than the one running it"
  - when: pattern in ("symbol", "libpython", "system-module")
    say: "`{{ name }}` was built for another Python version than the one running it"

diagnosis:
  - when: is_wheel
    say: The `cp` tag in a wheel's name is the one Python version that can load it.
  - when: built != running
    say: It was built for Python {{ built }}, and you run {{ running }}. A compiled module works with one minor version only.
  - It was built for Python {{ built }}, and a compiled module works with one minor version only.
  - when: pattern == "symbol"
    say: It calls `{{ function }}`, which the running Python does not have.
  - when: pattern == "entry-point"
    say: It lacks the entry point that this Python looks for. Python 2 and 3 name it differently; it is also missing if the file was renamed after the build.
  - when: pattern == "foreign-library"
    say: "`PYTHONPATH` or `PYTHONHOME` usually brings it in."
  - when: pattern == "boost"
    say: The Boost.Python library that it links was made for the other major version of Python.
  - when: pattern == "bytecode"
    say: A `.pyc` file was written by another Python version.
  - when: pattern == "system-module"
    say: The distribution builds it for its own Python only, and `python3` now starts another one.
  - The package is there, but its compiled module carries another Python's or platform's tag in its file name, so this one ignores it.

remedies:
  - when: is_wheel
    say: Install the file with `cp{{ running | replace(".", "") }}` in its name. If there is none, use an environment with Python {{ built }}.
    check: {say: Run the install again.}
  - when: pattern == "symbol" and line is like("/opt/ros/")
    goal: {leave_path: 'line | extract("/opt/ros/[a-z0-9/.]+/(?:dist|site)-packages")'}
    then: Install `{{ name }}` for the Python that you run, if it has no copy of its own.
    examples: ["ImportError: /opt/ros/kinetic/lib/python2.7/dist-packages/cv2.so: undefined symbol: PyCObject_Type"]
  - when: pattern == "foreign-library"
    say: "Take the other Python's folders off this one's path:"
    set_env: {PYTHONPATH: null, PYTHONHOME: null}
    then: In this terminal, that hides every package in those folders. Install those that you need for the Python that you run.
  - when: advice
    say: "{{ advice }}"
  - when: clue.aws_lambda
    say: >
      Build the deployment package for the function's runtime, not for your own machine. Fill a new, empty folder, and give pip
      `--only-binary=:all:`, the runtime's `--python-version`, and `--platform manylinux2014_x86_64` (`manylinux2014_aarch64` for an Arm function).
    check: {say: Deploy and invoke the function again.}
  - when: known or (pattern == "symbol" and culprit)
    goal: {own_copy: {name: known.pip or culprit, filled_folder: clue.filled_folder, from_the_system: clue.system_packages, only_if_outdated: not known}}
  - when: culprit and package.rebuild or is_own
    goal: {build_here: {source_folder: is_own, from_a_wheel: false, against_torch: 'env.torch or line is like("_cuda|/_C[.]")'}}
    then:
      - {when: is_own, say: "If you have no source, get the build for your Python version."}
  - say:
      - Run it with Python {{ built }}, or reinstall the package with the Python that you use, so that it is built for that one.
      - Reinstall the package with the Python that runs it, in a fresh environment.
    then: If the module belongs to another installation, take that one's folders out of `PYTHONPATH`.
