format: 1
title: This build is itself faulty
source: The messages of glibc's loader, dyld, pip and CPython's importer; a run with a source file left out of an extension; CTranslate2's tracker and fix for the executable stack
explains: [extension-not-loaded, extension-not-built]
notify: true

patterns:
  - id: own-symbol
    regex: &undefined (undefined symbol|symbol not found in flat namespace):? '(?P<symbol>\w{5,})
    unless: &at_link_time relocation|referenced by|\bld(\.lld)?:|lld-link|error LNK|, version
    when: not symbol.provider and is_its_own
    confidence: high
    examples:
      - "OSError: /env/lib/python3.10/site-packages/fbgemm_gpu/fbgemm_gpu_py.so: undefined symbol: _ZN6fbgemm15cpuinfo_is_avx2Ev"
      - "ImportError: /env/lib/python3.11/site-packages/voxmesh.cpython-311-x86_64-linux-gnu.so: undefined symbol: voxmesh_march"
      - "ImportError: dlopen(/env/lib/python3.12/site-packages/quadtree/_core.cpython-312-darwin.so, 0x0002): symbol not found in flat namespace '__ZN8quadtree4Node6insertEi'"
    counterexamples:
      - "ImportError: /env/lib/python3.11/site-packages/voxmesh/_C.so: undefined symbol: _ZN2cv3Mat10deallocateEv"
      - "ImportError: /env/lib/python3.11/site-packages/voxmesh/_C.so: undefined symbol: _ZN3c104cuda9SetDeviceEi"

  # Libraries put their C++ functions in a namespace, so a free one that takes tensors is the extension's own.
  - id: own-function
    regex: *undefined
    unless: *at_link_time
    when: not symbol.provider and symbol.name is like("(?-i:^_?_Z\\d+\\w*(N2at6Tensor|CUstream_st|__device_stub__))")
    confidence: medium
    examples:
      - "ImportError: /env/lib/python3.9/site-packages/pointops_cuda.cpython-39-x86_64-linux-gnu.so: undefined symbol: _Z12knn_launcheriiPKfP11CUstream_st"
    counterexamples:
      - "ImportError: /env/lib/python3.9/site-packages/pointops_cuda.so: undefined symbol: _ZN2at6Tensor5cudaEv"

  - id: not-linked-with-the-runtime
    regex: *undefined
    unless: *at_link_time
    when: symbol.provider == "libstdc++" and symbol.gcc < 5 and culprit
    confidence: low
    examples:
      - "ImportError: /env/lib/python3.9/site-packages/hashy/_core.so: undefined symbol: _ZNSt8ios_base4InitD1Ev"
    counterexamples:
      - "ImportError: /env/lib/python3.9/site-packages/hashy/_core.so: undefined symbol: _ZSt28__throw_bad_array_new_lengthv"

  - id: own-library
    regex: >-
      (?P<user>[^\s:]{1,300}): error while loading shared libraries: lib(?P<stem>[a-z]\w{3,}?)(-\w+)?\.so[.\d]*: cannot open|Library
      not loaded: @(rpath|loader_path)/lib(?P<stem>[a-z]\w{3,}?)(-\w+)?(\.\d+)*\.dylib Referenced from:( <[\w-]+>)? (?P<user>/\S+)
    # A program that lacks the library of its own name, and that the reporter did not build or install.
    when: (user | basename | lower).startswith(stem | lower) and not marker.install_command
    confidence: medium
    explains: [system-library-missing]
    examples:
      - "./bin/voxmesh-cli: error while loading shared libraries: libvoxmesh.so: cannot open shared object file: No such file or directory"
      - |
        dyld[512]: Library not loaded: @rpath/libvoxmesh.dylib
          Referenced from: <0A1B2C3D-1111-2222-3333-444455556666> /Users/dev/Downloads/bin/voxmesh-server
    counterexamples:
      - "./bin/voxmesh-cli: error while loading shared libraries: libgomp.so.1: cannot open shared object file: No such file or directory"

  - id: build-folder
    regex: >-
      Library not loaded:? '\S{0,200}/(pip-(req-)?build|pip-install|build-via-sdist)-\S{1,200}\.dylib|Library not loaded:?
      '/Users/(runner|travis)/\S{1,200}\.dylib|Library not loaded:? '@(rpath|loader_path)/\S{1,100}\.dylib [\s\S]{0,400}?tried:?
      '\S{0,200}/(pip-(req-)?build|pip-install|build-via-sdist)-
    when: not (line is like("/Users/(runner|travis)/.*Library not|lib(torch|c10|python)"))
    priority: 2
    explains: [system-library-missing]
    examples: ["ImportError: dlopen(/env/site-packages/_voxmesh.so, 2): Library not loaded: /tmp/pip-install-x1/voxmesh/build/libvoxmesh.dylib"]
    counterexamples: ["ImportError: dlopen(/env/site-packages/_voxmesh.so, 2): Library not loaded: /usr/local/opt/libpng/lib/libpng16.16.dylib"]

  - id: executable-stack
    regex: cannot enable executable stack
    confidence: high
    examples: ["ImportError: libvoxmesh-1a2b3c4d.so.4: cannot enable executable stack as shared object requires: Invalid argument"]
    counterexamples: ["/usr/bin/ld: warning: march.o: missing .note.GNU-stack section implies executable stack"]

  - id: own-module
    regex: No module named:? '(?P<culprit>(?P<top>\w+)(\.\w+)*\.(?P<leaf>[a-z]\w*))\b(?![.-]\w)
    unless: is not a package
    # In a widely used package, a damaged install is the likelier reason.
    when: >
      (traceback.importing and traceback.asker == top and not clue.by_name or clue.package_list)
      and not clue.stored_import and not package
      and not facts.modules.distributions.get(top) and top not in facts.modules.by_own_guide + ["pip", "setuptools", "pkg_resources", "google"]
      and not leaf | lookup(facts.modules.compiled) and "._" not in culprit and ".moves" not in culprit
    counts: subject
    consequence: true
    examples:
      - |
        File "/env/lib/python3.11/site-packages/voxmesh/__init__.py", line 1, in <module>
          from voxmesh.readers.ply import read
        ModuleNotFoundError: No module named 'voxmesh.readers'
    counterexamples:
      - |
        File "/home/dev/voxmesh/__init__.py", line 1, in <module>
        ModuleNotFoundError: No module named 'voxmesh.readers'

  - id: source-lacks-file
    regex: >-
      No such file or directory: '([^\s'"]{0,300}[/\\])?(?P<file>(README|LICENSE|CHANGE(S|LOG)|HISTORY|VERSION)(\.(md|rst|txt))?|[\w-]{0,20}requirements[\w-]{0,20}\.txt)(?![\w/\\]|\.\w)|(?P<file>[\w*-]{1,60}\.pyx)'
      doesn.?t match any files
    unless: Could not (open requirements|install packages)
    when: clue.published_source and not clue.local_source and line is not like("/cuda|-packages")
    examples: ["Collecting voxmesh\nDownloading voxmesh-0.3.tar.gz (9 kB)\nFileNotFoundError: [Errno 2] No such file or directory: 'requirements.txt'"]
    counterexamples: ["ERROR: Could not open requirements file: [Errno 2] No such file or directory: 'requirements.txt'"]

  - id: retold
    regex: >-
      \b(wheel|sdist|source distribution|(pip|PyPI) package)( file)?( (on|at|from) PyPI)? (does not|doesn't) (contain|include)
      (the |any )?(source|\S+\.(py|pyx|so|dll|dylib|h|cpp|cu)\b|\S+ (sub-?)?(module|package|folder|directory))|(\.(py|pyx|so|dll|dylib|h|cpp|cu)'|files?|folders?|modules?)
      (is |are )?missing (from|in) (the )?(wheel|sdist|source distribution|PyPI)|missing (files|folders|modules) in (the )?(wheel|sdist)
    unless: licen[sc]e|\btests?\b|\bdocs?\b|typed|stubs?\b|examples?\b
    when: clue.it_fails
    counts: subject
    consequence: true
    priority: -4
    examples: [{title: Broken 2.1 wheel, body: "The import fails, because the wheel on PyPI does not contain the readers subpackage."}]
    counterexamples: [{title: Packaging, body: The sdist does not include the tests directory.}]

  - id: setup-encoding
    regex: (open\(|\.read(_text|lines)?\()[\s\S]{0,500}?UnicodeDecodeError:? '(gbk|charmap|cp9\d\d|ascii)' codec
    when: clue.setup_script and clue.in_build and not clue.other_reader
    examples:
      - |
        File "C:\Temp\pip-install-x1\voxmesh\setup.py", line 8, in <module>
          long_description=open("README.md").read(),
        UnicodeDecodeError: 'gbk' codec can't decode byte 0x99 in position 41: illegal multibyte sequence
    counterexamples: ["File \"train.py\", line 8, in <module>\nlabels = open(path).read()\nUnicodeDecodeError: 'gbk' codec can't decode byte 0x99"]

  - id: other-version
    regex: >-
      expected '(?P<listed>\d[\w.]*)', but metadata has '(?P<built>\d[\w.]*\+\w+)|filename has '(?P<listed>\d[\w.]*)', but metadata has
      '(?P<built>\d[\w.]*\+\w+)
    when: built.startswith(listed)
    explains: [no-matching-distribution]
    examples: ["Requested voxmesh has inconsistent version: expected '0.7.1', but metadata has '0.7.1+cu121'"]
    counterexamples: ["Requested voxmesh has inconsistent version: expected '0.7.1', but metadata has '0.0.0'"]

  - id: known-bad
    regex: >-
      '_OpNamespace' ('(?P<operator>\w+)' )?object has no attribute|No such operator (?P<operator>\w+)::|undefined symbol
    when: package.known_bad(package_version)
    confidence: medium
    consequence: true
    priority: 5
    examples:
      - |
        RuntimeError: No such operator torchvision::nms
        [pip3] torchvision==0.15.0
    counterexamples:
      - |
        RuntimeError: No such operator torchvision::nms
        [pip3] torchvision==0.15.2

  - id: own-file
    regex: No such file or directory:? '(?P<file>[^'"\n]{1,400})
    when: traceback.importing and not build and traceback.asker and file is like("-packages") and not traceback.handled and file is not like("\\.(so|dll|dylib)|dist-info")
    counts: subject
    fallback: true
    examples:
      - |
        File "/env/lib/python3.11/site-packages/voxmesh/__init__.py", line 4, in <module>
          VERSION = open(HERE / "VERSION").read()
        FileNotFoundError: [Errno 2] No such file or directory: '/env/lib/python3.11/site-packages/voxmesh/VERSION'
    counterexamples:
      - |
        File "/env/lib/python3.11/site-packages/voxmesh/__init__.py", line 4, in <module>
          SETTINGS = open(HOME / ".voxmesh").read()
        FileNotFoundError: [Errno 2] No such file or directory: '/home/dev/.voxmesh'

  # Each macOS checks more of a binary's layout than the one before it.
  - id: refused-layout
    regex: >-
      has a zero-fill section type, but offset field is not zero|duplicate LC_RPATH '|mis-aligned LINKEDIT (string pool|content)|segment
      '__DATA_CONST' missing SG_READ_ONLY
    unless: \bld:? warning
    explains: [system-library-missing, extension-not-loaded]
    confidence: high
    examples: ["ImportError: dlopen(/env/site-packages/voxmesh/_core.so, 0x0002): section '__DATA/__thread_bss' has a zero-fill section type, but offset field is not zero"]
    counterexamples: ["ld: warning: duplicate LC_RPATH '@loader_path' ignored"]

  - id: own-name
    regex: cannot import name '(?P<member>\w+)' from (?P<partly>partially initialized module )?'(?P<culprit>(?P<top>\w+)(\.\w+)*)
    when: >
      traceback.importing and traceback.asker == top and not traceback.handled and not member | lookup(facts.modules.compiled)
      and top not in facts.modules.distributions and not package and not top | lookup({"pip setuptools pkg_resources google": true})
      and (not partly or traceback.frames[-1].file == traceback.location)
    counts: subject
    fallback: true
    examples:
      - |
        File "/env/lib/python3.11/site-packages/voxmesh/__init__.py", line 1, in <module>
          from .readers import read_ply
        ImportError: cannot import name 'read_ply' from 'voxmesh.readers' (/env/lib/python3.11/site-packages/voxmesh/readers.py)
    counterexamples:
      - |
        File "/home/dev/app.py", line 1, in <module>
          from voxmesh.readers import read_pyl
        ImportError: cannot import name 'read_pyl' from 'voxmesh.readers' (/env/lib/python3.11/site-packages/voxmesh/readers.py)

clues:
  published_source: {regex: 'pip-(install|wheel|download|build)-(?!env)|(Downloading|Using cached) \S+\.tar\.gz|sdists-v\d|(?<!setup\.py )\bsdist\b', within: 60}
  local_source: {regex: 'Obtaining file:|Processing [./]|pip-req-build|Cloning http', within: 60}
  setup_script: {regex: 'setup\.py", line|File "<string>", line \d+, in <module>', within: 8}
  other_reader: {regex: 'subprocess\.py|cpp_extension\.py|configparser\.py|_internal[/\\]', within: 6}
  package_list: find_packages|\b(add|missing|lacks?|no)( an?| the)? '(__)?init(__\.py)?' files?|(missing|lacks?)( an?)? '__init__\.py
  it_fails: \bbroken\b|\bfail(s|ed|ing)\b|(Import|ModuleNotFound|FileNotFound)Error
  operator_error: _OpNamespace|No such operator
  built_here: setup\.py (install|develop|build)|pip3? install (-\S+ )*\.(\s|$)|\.egg/|(built|compiled|installed) (\S+ )?from source

let:
  name: package.module if package else culprit
  owner: packages.by_namespace(symbol.namespace)
  prefix: (symbol.namespace or symbol.name | extract("^_*([a-z0-9]+)_")) | lower | replace("_", "")
  plain_name: (culprit or line | extract("lib(\\w+)\\.so")) | lower | replace("_", "")
  is_its_own: >
    (owner and (owner == package or not culprit))
    or (prefix | length >= 3 and plain_name is not none
        and (plain_name.startswith(prefix) or (plain_name | length >= 4 and prefix.startswith(plain_name))))

data:
  advice:
    own-module: &left_out >-
      Install it once more in a fresh environment. If the error stays, this needs a maintainer: the build's list of
      packages leaves that part out. Until then, use another release.
    own-name: *left_out
    own-file: "This needs a maintainer: the file belongs in the package's data. Until then, use another release or install from a clone of the repository."
    source-lacks-file: "This needs a maintainer: the file belongs in the archive (with setuptools, in `MANIFEST.in`). Until then, install from a clone of the repository."
    other-version: "This needs a maintainer: a published archive must build under its own version. Until then, install a prebuilt wheel, or from a clone of the repository."
    known-bad: Move to the next release.
    retold: This needs a maintainer. Until the release is mended, use an earlier one or install from a clone of the repository.
    refused-layout: Upgrade the package that the library belongs to.
    executable-stack: >-
      Upgrade the package that the library belongs to. If its newest release fails too, run `patchelf --clear-execstack`
      on the file that the message names. The lasting fix is to link it with `-Wl,-z,noexecstack`.
    build-folder: This needs a maintainer. Until the release is mended, try another one, or build from a clone that you keep.
    own-library: This needs a maintainer. Until the release is mended, use an earlier one or build from source.
    not-linked-with-the-runtime: "This needs a maintainer: the build has to link with the C++ compiler, or with `-lstdc++`."

verdict:
  - when: pattern == "own-name"
    say: "This release of `{{ top }}` was most likely packaged without `{{ member }}`"
  - when: pattern == "refused-layout"
    say: "Your macOS is too new for a library in this build"
  - when: pattern == "own-file"
    say: "This release of `{{ traceback.asker }}` was most likely packaged without `{{ file | basename }}`"
  - {when: pattern == "own-module", say: "This release of `{{ top }}` was most likely packaged without `{{ culprit }}`"}
  - {when: pattern == "source-lacks-file", say: "The package's source archive lacks `{{ file }}`, which its build reads"}
  - {when: pattern == "setup-encoding", say: "The package's `setup.py` reads a file in your system's encoding instead of UTF-8"}
  - {when: pattern == "other-version", say: "The package's build changes its version number, so pip discards it"}
  - {when: pattern == "retold", say: "This release was most likely packaged without some of its files"}
  - {when: pattern == "build-folder", say: "The package looks for a library in the folder where it was built"}
  - {when: pattern == "executable-stack", say: "A library in this build asks for an executable stack, which your system refuses"}
  - when: pattern == "own-library"
    say: This download cannot find its own library
  - when: pattern == "known-bad"
    say: "{{ package.name }} {{ package_version }} is a faulty release"
  - This build of `{{ name }}` is itself faulty

diagnosis:
  - when: pattern == "own-name"
    say: "The installed package imports that part of itself, and it is not there."
  - when: pattern == "refused-layout"
    say: "Its loader refuses a flaw in the library's layout that earlier versions let pass."
  - when: pattern == "own-file"
    say: "It reads that file from its own folder when it is imported, and the file is not there."
  - when: pattern == "own-module"
    say: The installed package imports that part of itself, and it is not there.
  - when: pattern in ("source-lacks-file", "setup-encoding", "retold")
    say: That is a packaging bug, not a fault in your environment.
  - when: pattern == "other-version"
    say: The archive is published as `{{ listed }}` and builds as `{{ built }}`. pip insists that the two agree.
  - when: pattern == "known-bad"
    say: "{{ package.known_bad(package_version) }}"
  - when: pattern == "build-folder"
    say: That folder does not exist after the build. The library has to be shipped in the package and found from there.
  - when: pattern == "executable-stack"
    say: glibc 2.41 and later do not load such a library, and neither do WSL 1 and some SELinux policies. The request is usually an accident of the build.
  - when: pattern == "own-library"
    say: The program looks for a library that should have come with it. It is missing from the archive, or the program still searches the folders of the machine that built it.
  - when: pattern == "not-linked-with-the-runtime"
    say: It uses `{{ symbol.short }}`, which every libstdc++ has, so it was linked without the C++ runtime.
  - >
    It uses its own `{{ symbol.short }}`, but the code that defines it was never linked in.
    That is a packaging bug, not a fault in your environment.
notes:
  - when: clue.operator_error
    say: The missing-operator error follows from that.

remedies:
  - when: pattern == "setup-encoding"
    say: "Make UTF-8 Python's default:"
    set_env: {PYTHONUTF8: 1}
    retry: true
    then: The lasting fix is `encoding="utf-8"` where `setup.py` opens the file.
    check: false
  - when: pattern == "known-bad"
    goal: {match_torch: true}
    examples: ["RuntimeError: No such operator torchvision::nms\n[pip3] torch==2.0.0\n[pip3] torchvision==0.15.0"]
  - when: pattern in ("executable-stack", "refused-layout")
    goal: {agree: {module: none, dependent: culprit or traceback.failed}}
    then: {when: pattern == "executable-stack", say: "If the error stays, run `patchelf --clear-execstack` on the file that the message names."}
    examples: ["File \"/env/lib/python3.12/site-packages/ctranslate2/__init__.py\", line 21, in <module>\nImportError: libctranslate2-d3638643.so.4.4.0: cannot enable executable stack as shared object requires: Invalid argument"]
  - when: not clue.built_here
    goal: {step_back: {name: build.package or top or traceback.asker or culprit, any_age: 'pattern not in ("own-module", "own-name", "own-file")'}}
    then: A maintainer has to mend the release itself.
    examples: ["File \"/env/lib/python3.12/site-packages/shap/__init__.py\", line 2, in <module>\n  open(DATA)\nFileNotFoundError: [Errno 2] No such file or directory: '/env/lib/python3.12/site-packages/shap/colors.json'"]
  - when: pattern in data.advice
    say: "{{ data.advice[pattern] }}"
    check: false
  - say: >
      This needs a maintainer: the source file that defines it is missing from the build{{ " for " ~ env.arch if env.arch and env.arch != "x86_64" else "" }},
      or a template is not instantiated. The same build will fail in the same way, however it is installed.
    then:
      - when: clue.built_here
        say: Please add the commit and the build command that you used. After a change to the list of sources, delete `build/` before building again.
      - Please add the exact version and where it came from.
    check:
      say: Maintainers can list every such symbol in a wheel with `install-triage inspect`.
