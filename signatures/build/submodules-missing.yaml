format: 1
title: The source tree lacks its git submodules
source: Real runs of CMake and git; the setup.py checks of PyTorch, xformers and flash-attn; git-submodule's manual

patterns:
  - id: stated
    regex: >-
      (Did you (forget to )?run|forgot to run|Please run|Try running|Have you run|fixed by (calling|running)|you (need|have) to run):? 'git submodule (update|init)|submodules?
      (\S+ )?(not found|(is|are|was|were) (missing|empty|not (found|initiali[sz]ed|checked out|cloned))|not (initiali[sz]ed|checked
      out))|(Missing|uninitiali[sz]ed) (git )?submodules?\b
    when: >
      clue.error and (line is like("git submodule") or (installing and not line is like("torch\\.nn|get_submodule|state_dict")))
    confidence: high
    examples:
      - "RuntimeError: CUTLASS submodule not found. Did you forget to run `git submodule update --init --recursive` ?"
      - "Could not find any of CMakeLists.txt, Makefile, setup.py in /src/third_party/gloo\nDid you run 'git submodule update --init --recursive'?"
    counterexamples:
      - "Before building, please run git submodule update --init."
      - "$ python export.py\nAttributeError: submodule encoder not found"

  - id: no-cmakelists
    regex: does not contain a CMakeLists\.txt|is not an existing non-empty directory
    confidence: high
    examples: ["CMake Error at CMakeLists.txt:3 (add_subdirectory):\n  The source directory\n    /src/third_party/fmt\n  does not contain a CMakeLists.txt file."]
    counterexamples: ['CMake Error: The source directory "/home/me" does not appear to contain CMakeLists.txt.']

  - id: no-folder
    regex: >-
      (add_subdirectory given source|Cannot find source file:|(include|add_subdirectory) could not find (load|requested)
      file:|No rule to make target|ninja: error:|can't open file|No such file or directory:|WinError [23]\] [^:\n]{1,80}:|error:)
      '(\S{0,200}[/\\])?(third[_-]?party|3rd[_-]?party|extern(al)?s?|submodules|vendor|deps)[/\\]\S{1,200}
    literals: [thirdparty, 3rdparty, extern, submodules, vendor, deps]
    unless: '[/\\](_vendor|_deps|target|bazel\w*|\.cache)[/\\]|\.(o|obj|a|so|lib)\b'
    counts: install
    when: not line is like("error. \\S+ ") or line is like("No such file|WinError|missing and no known rule|add_subdirectory|could not find|Cannot find source")
    examples:
      - "CMake Error at CMakeLists.txt:9 (add_subdirectory):\n  add_subdirectory given source \"third_party/pybind11\" which is not an existing directory."
    counterexamples: ["CMake Error at CMakeLists.txt:9 (add_subdirectory):\n  add_subdirectory given source \"tests\" which is not an existing directory."]

  - id: empty-folder
    regex: >-
      \bempty '(third[_-]?party|3rd[_-]?party|submodules?)\S{0,60} (dir|folder)|\b(third[_-]?party|3rd[_-]?party)\S{0,60}
      ((director(y|ies)|folders?) )?(is|are) empty
    literals: [thirdparty, 3rdparty, empty submodule]
    when: title.failure_topic and (title.install_title or line is like("\\bmake\\b"))
    counts: subject
    consequence: true
    examples: [{title: Build fails, body: The third_party/fmt folder is empty.}]
    counterexamples: [{title: Tidy the tree, body: "The third_party folder is empty, so it can go."}]

  - id: empty-project
    regex: >-
      submodules[/\\][\w.-]+'\.? (is not installable|does not appear to be a Python project|Neither 'setup\.py')|Invalid
      requirement: '(\./)?submodules[/\\]
    examples: ["ERROR: Directory 'submodules/simple-knn' is not installable. Neither 'setup.py' nor 'pyproject.toml' found."]
    counterexamples: ["ERROR: Directory '.' is not installable. Neither 'setup.py' nor 'pyproject.toml' found."]

  - id: header
    regex: >-
      ((fatal error|致命错误|erreur fatale|schwerwiegender Fehler|фатальная ошибка) ?[:：]|C1083:[^:：\n]{0,60}[:：]|cannot open source file|(can'?t|cannot)
      find) ?'(?P<header>[\w./+-]{1,150}\.(h|hpp|hxx|cuh)\b|Eigen/\w+|google/\w+_hash_\w+)|(?<![\w./+-])(?P<header>[\w./+-]{1,150}\.(h|hpp|cuh))'([:：] ?(No
      such file|没有那个文件)| file not found| not found (when|while|with|during|error|in|on)\b|>?[\s|]{1,40}\^~*\s+(compilation terminated|1 error generated))
    when: header | lookup(facts.headers.vendored) or (header is like("^(pybind11|Eigen|nanobind|fmt|spdlog)/") and clue.bundled.name | lower in header | lower)
    explains: [dev-headers-missing, build-tool-missing]
    confidence: high
    priority: 2
    examples: ["kernels/gemm.h:12:10: fatal error: cutlass/numeric_types.h: No such file or directory"]
    counterexamples: ["module.c:1:10: fatal error: zlib.h: No such file or directory"]

clues:
  bundled: '-I\S{0,200}(third[_-]?party|3rd[_-]?party|extern(al)?|submodules)/(?P<name>pybind11|eigen|nanobind|fmt|spdlog)\b'
  error: {regex: 'error|Could not find|exception|fatal|abort', within: 4}
  sdist: 'pip-install-\w+[/\\]|[/\\]sdists-v\d'
  archive: '[/\\]\w[\w.-]*-(main|master)[/\\]|not a git repository|Download(ed)? (the |as )?(a )?ZIP'

diagnosis:
  - when: clue.sdist
    say: The installer built a source archive that was published without them, so there is no checkout of yours to repair.
  - when: clue.archive
    say: Your folder looks like a ZIP download from GitHub, and those leave submodules empty.
  - "`{{ header }}` comes from {{ header | lookup(facts.headers.vendored) }}, which projects carry as a submodule. A plain `git clone` leaves that folder empty."
  - The build needs code from another repository, and a plain `git clone` leaves that folder empty.

remedies:
  - when: clue.sdist and package.uses_torch
    goal: {match_torch: true}
    examples:
      - |
        Python 3.11, PyTorch version: 2.4.1+cu121
        Collecting xformers
        File "/tmp/pip-install-a1b2/xformers_0123456789abcdef0123456789abcdef/setup.py", line 9, in <module>
        RuntimeError: CUTLASS submodule not found. Did you forget to run `git submodule update --init --recursive` ?
  - when: clue.sdist and build
    goal: {skip_build: true}
    examples: &of_an_archive
      - |
        Collecting onnx==1.9.0
          Downloading onnx-1.9.0.tar.gz (9.8 MB)
        Building wheel for onnx (pyproject.toml) ... error
        CMake Error at CMakeLists.txt:3 (add_subdirectory):
          The source directory /tmp/pip-install-a1b2/onnx_01/third_party/pybind11 does not contain a CMakeLists.txt file.
  - when: clue.sdist or clue.archive
    say: Get the source with `git clone --recursive` and the repository's address, and build in that clone.
    check: &filled {run: git submodule status --recursive, say: should show no line that starts with `-`.}
    examples: *of_an_archive
  - say: "In the repository's folder, fetch them:"
    run: git submodule update --init --recursive
    then: Then build again.
    check: *filled
