format: 1
title: The package's compiled module is absent
source: >
  CPython's importlib; the import guards of torch, NumPy, SciPy, scikit-learn, pandas, LightGBM, XGBoost, detectron2
  and apex; real runs in unbuilt and shadowing source folders
explains: [extension-not-loaded, module-not-installed]

patterns:
  - id: module
    regex: No module named:? '(?P<culprit>(\w+\.)*(?P<leaf>\w+))\b(?![.-]\w)
    unless: is not a package
    when: >
      not clue.stored_import and not culprit | lookup(data.not_compiled) and not facts.modules.distributions.get(culprit)
      and culprit != package.module
      and (looks_compiled or (package and culprit == leaf) or (leaf is like("^_[a-z]") and own_private_module))
    counts: subject
    consequence: true
    priority: 4
    examples:
      - "ModuleNotFoundError: No module named 'mmcv._ext'"
      - "ModuleNotFoundError: No module named 'amp_C'"
      - "ImportError: No module named utils.cython_bbox"
      - |
        File "/home/dev/fastcsv/fastcsv/__init__.py", line 2, in <module>
          import fastcsv._reader
        ModuleNotFoundError: No module named 'fastcsv._reader'
    counterexamples:
      - "ModuleNotFoundError: No module named 'torch._six'"
      - "ModuleNotFoundError: No module named '_ctypes'"
      - "ModuleNotFoundError: No module named 'vllm._version'"

  # `from . import _core` blames a circular import when the module is simply not there.
  - id: name
    regex: >-
      (can(not|.?t)|could not) import (name )?'(?P<leaf>\w+)\b'( from (?P<partial>partially initialized module )?'(?P<culprit>[\w.]*\w)'(
      \(most likely due to a circular import\))?( \((?P<location>[^)\n]{1,300}))?)?
    when: >
      not leaf | lookup(data.not_compiled) and leaf != package.module and leaf != culprit
      and (not distribution or partial or in_checkout or leaf == "_imaging")
      and (looks_compiled and (leaf is like("(?-i:^_|_C$)") or not location or location is like("__init__|unknown"))
      or partial and location is like("__init__") and (leaf is like("(?-i:^_[a-z])") or leaf.startswith(top + "_"))
      or leaf is like("(?-i:^([a-z_]+_ops|cuda_utils)$)") and (partial or not location) and not distribution)
    counts: subject
    consequence: true
    priority: 4
    examples:
      - "ImportError: cannot import name '_C' from 'detectron2' (/home/dev/detectron2/detectron2/__init__.py)"
      - "ImportError: cannot import name '_core' from partially initialized module 'geokit' (most likely due to a circular import) (/home/dev/src/geokit/__init__.py)"
      - "ImportError: cannot import name 'deform_conv_cuda'"
    counterexamples:
      - "ImportError: cannot import name 'Linear' from partially initialized module 'net.layers' (most likely due to a circular import) (/home/dev/net/layers.py)"
      - "ImportError: cannot import name 'is_cuda' from 'kit.utils' (/env/lib/python3.11/site-packages/kit/utils/__init__.py)"

  - id: swallowed
    regex: >-
      NameError:? name '(?P<leaf>_C|\w+_(cuda|kernels?)(_\d+)?)' is not defined|Failed to load custom C\+\+ ops\. Running on CPU
    when: not leaf or leaf == "_C" or leaf is like("^[a-z0-9]+_\\w*[a-z]{3}_cuda|gptq|quant_cuda")
    counts: subject
    consequence: true
    examples: ["NameError: name '_C' is not defined"]
    counterexamples: ["NameError: name 'use_cuda' is not defined"]

  - id: source-folder
    regex: >-
      (?P<culprit>PyTorch) has loaded the 'torch/_C' folder|not (try to )?import (?P<culprit>\w+) from its source
      directory|cannot import (?P<culprit>\w+) while being in \w+ source directory|import (?P<culprit>\w+) from within a
      source checkout
    consequence: true
    priority: 5
    when: not clue.frame.installed
    examples:
      - "ImportError: Error importing numpy: you should not try to import numpy from its source directory; please exit the numpy source tree"
      - "It appears that PyTorch has loaded the `torch/_C` folder of the PyTorch repository rather than the C extensions"
    counterexamples:
      - |
        File "/var/task/site-packages/numpy/__init__.py", line 135, in <module>
        ImportError: Error importing numpy: you should not try to import numpy from its source directory

  - id: stated
    regex: >-
      It seems that (?P<culprit>[\w-]+) has not been built correctly|C extension: .{1,120} not built\. If you want to import
      (?P<culprit>\w+)|(?P<culprit>\w+) is not compiled successfully|Cannot find (the )?(?P<culprit>\w+) library (file )?in
      (the )?(following|candidate) path|Cannot find the (?P<culprit>MXNet) library|Cannot find (the files|libraries:
      \[[^\]\n]{1,200}\])\.? List of candidates|Shared library with base name '\w+' not found|(?P<culprit>apex) was installed
      without --(cpp|cuda)_ext|(?P<culprit>apex)\.[\w.]+ requires cuda extensions|Could not find module
      '_\w+_(cpu|cuda)' in \S{0,300}[/\\](?P<culprit>\w+)|Please build Cython components|you must install
      (?P<culprit>apex) with --cpp_ext|Extension (?P<culprit>\w+)\.\w+ has not been built|Could not find shared object file for
      (?P<engine>Transformer Engine)
    counts: subject
    consequence: true
    priority: 3
    examples:
      - "xgboost.libpath.XGBoostLibraryNotFound: Cannot find XGBoost Library in the candidate path."
      - "RuntimeError: apex.optimizers.FusedAdam requires cuda extensions"
      - "ImportError: detectron2 is not compiled successfully, please build following the instructions!"
    counterexamples: ["Cannot find the font library in my editor"]

  - id: notice
    regex: >-
      \b(CUDA|C\+\+|Cython|compiled) (extensions?|kernels?) (is |are |was |were )?not (installed|built|compiled)\b(?! (with|for|against))
    warning: true
    consequence: true
    examples:
      - title: CUDA extension not installed
        body: I installed the package with pip, and loading a model says "CUDA extension not installed."
    counterexamples:
      - title: Wrong output for long prompts
        body: CUDA extension not installed.

  # The loader prints a whole path only for the file that it was asked to open. A bare name must be the project's own.
  - id: unbuilt-library
    regex: (?<![\w./+-])(?P<location>([\w./+-]{0,300}/)?(?P<leaf>[\w.+-]{1,80}\.so)):? cannot open shared object file:? No such
    unless: LD_PRELOAD|MESA-LOADER|dso_loader|torch_extensions
    when: >
      location is not like("-packages|^/(usr|lib|lib64|opt|nix|var|tmp)/|conda|/cuda|/envs/|\\.cache|/_MEI|/_internal/")
      and leaf is not like("^lib(cu|nv|torch|c10|python|bitsandbytes)")
      and (location != leaf or not clue.frame.installed and leaf | extract("^lib(\\w+)") in clue.frame.file.split("/"))
    counts: subject
    consequence: true
    examples: ["NotFoundError: /home/dev/pointnet/tf_ops/sampling_op.so: cannot open shared object file: No such file or directory"]
    counterexamples: ["OSError: /usr/local/lib/libacme.so: cannot open shared object file: No such file or directory"]

  - id: just-in-time
    regex: >-
      torch_extensions[/\\][^\s:]{0,120}?(?P<leaf>\w+)\.so: cannot open shared object file
    consequence: true
    priority: 6
    examples:
      - "ImportError: /home/dev/.cache/torch_extensions/py310_cu121/fused_adam/fused_adam.so: cannot open shared object file: No such file or directory"
    counterexamples:
      - "ImportError: /home/dev/.cache/torch_extensions/py310_cu121/fused_adam/fused_adam.so: undefined symbol: curandCreateGenerator"

  - id: just-in-time-module
    regex: No module named:? '(?P<leaf>\w+)\b(?!\.\w)
    when: clue.loads_its_build
    consequence: true
    priority: 6
    examples: ["return _import_module_from_library(name, build_directory, is_python_module)\nImportError: No module named 'fused'"]
    counterexamples: ["ImportError: No module named 'fused'"]

clues:
  loads_its_build: {regex: _import_module_from_library, within: 6}
  typed: {regex: 'File "<(stdin|string)>', within: 30}

let:
  top: culprit.partition(".")[0]
  distribution: facts.modules.distributions.get(top)
  looks_compiled: >
    leaf | lookup(facts.modules.compiled) and leaf is not like("(?-i:^[A-Z_]+_[A-Z]{2,}$)")
    or culprit is like("monotonic_align\\.(core|monotonic_align)$") or (distribution and leaf == top and culprit.count(".") == 1)
  path: location if location is like("[/\\\\]") else clue.frame.file
  # A published package that was copied into an application or a serverless bundle.
  bundled: distribution and path is not like("-packages") and path is like("/var/task/|/opt/python/|[/\\\\](_?vendor(ed)?|deps|libs?|packages?)[/\\\\]")
  in_checkout: path and not clue.frame.typed and not bundled and path is not like("-packages|[/\\\\]lib[/\\\\]python")
  # The package looks for a private module of its own, rather than another package looking into it.
  own_private_module: >
    (culprit == leaf and not clue.frame.installed) or (in_checkout and top in clue.frame.file)
    or (not clue.frame and not distribution) or leaf == "_" + top
  shadows: pattern != "unbuilt-library" and in_checkout and clue.typed and (env.version(distribution or top) or package_version)
  needs_torch: >
    package.uses_torch if package
    else env.torch or leaf is like("(?-i:_C$)|cuda|^_ext$|attention|_ops$")
  missing: culprit if pattern == "module" else leaf
  own_step: >
    data.own_steps.get(pattern) or data.own_steps.get(engine or culprit | extract("(monotonic_align)") or line | extract("(has not been built)"))

data:
  # Generated or Python's own modules, and ordinary functions and packages whose names look like the above.
  not_compiled:
    ? >-
      *_version _ssl _ctypes _lzma _bz2 _sqlite3 _tkinter _curses _hashlib _socket _struct _posixsubprocess _uuid _dbm
      _gdbm _crypt _contextvars _multiprocessing _winreg _winapi _distutils* _sysconfigdata* _cffi_backend _virtualenv
      _pytest is_* _is_* has_* use_* to_* get_* _get_* check_* torch._six torch.utils.* numpy._core* llama_cpp triton_kernels
      tokenization_* image_processing_*
    : true
  # Parts that an ordinary install does not compile.
  own_steps:
    unbuilt-library: >-
      Run the project's compile step for it, usually a `Makefile` or a script beside its sources, and check that it ends without an
      error. If the file exists already, give the code its absolute path.
    monotonic_align: Run the step of the project's README that compiles `monotonic_align` with Cython, using the Python that runs your code.
    has not been built: Install it again by its own guide, with `--no-cache-dir -v`, and read why the build skips that extension.
    Transformer Engine: Install Transformer Engine again, with the extension for your framework.

verdict:
  - when: pattern == "source-folder" or shadows
    say: Python imports the source folder of `{{ top }}`, which holds no compiled module
  - when: pattern is like("^just-in-time")
    say: The just-in-time build of `{{ leaf }}` never produced its library
  - {when: pattern == "unbuilt-library", say: "`{{ leaf }}` has most likely not been compiled yet"}
  - The compiled module `{{ missing }}` is missing
  - {when: engine, say: The compiled part of Transformer Engine is missing}
  - The compiled part of `{{ culprit }}` is missing

diagnosis:
  - when: pattern is like("^just-in-time")
    say: PyTorch compiles it on first use. That build failed or was interrupted, and this run looked for its result.
  - when: pattern == "unbuilt-library"
    say: The code opens this library itself and does not find it. In a source folder it exists only after a build.
  - when: pattern == "source-folder" or shadows
    say: Python searches the current folder first, so the sources there hide the installed copy.
  - when: in_checkout
    say: The code runs from a source folder, and the module exists only after that folder has been built for this Python.
  - when: distribution and not package
    say: The package's Python files are there, but the binary for this Python and system is not.
  - The package's Python files are there, but its build was skipped, failed or went to another Python.
notes:
  - when: partial
    say: Python's hint about a circular import is misleading here.
  - when: package.optional and package != project
    say: If your own code does not use {{ package.name }}, uninstalling it may be enough, since other libraries import it whenever it is there.

remedies:
  - when: pattern is like("^just-in-time")
    say: "Delete the cache of those builds. Then run once in a single process, so that a compiler error is not lost:"
    run: {posix: rm -rf ~/.cache/torch_extensions}
    then: If `TORCH_EXTENSIONS_DIR` is set, the cache is there instead.
    check: {say: "The run compiles the extension and goes on, or shows the compiler's error."}
  - when: own_step
    say: "{{ own_step }}"
    then: ["See [its guide]({{ packages.by_name('transformer-engine').install_guide if engine else none }})."]
  - when: pattern == "source-folder" or shadows
    say: "Start Python from outside the source folder. Reinstalling does not help:"
    run: cd ..
  # These builds report success without their CUDA part.
  - when: line is like("Running on CPU") or (leaf == "_C" and line is like("is not defined") and not package)
    say: "The build skips its CUDA part unless it finds both the toolkit and a GPU. See that this prints a folder and `True`:"
    run: python -c "import torch; from torch.utils.cpp_extension import CUDA_HOME; print(CUDA_HOME, torch.cuda.is_available())"
    then: If not, set `CUDA_HOME` or install a CUDA build of torch. Then, in the source folder, delete `build` and install again with `--no-build-isolation -e .`
  - when: (package.uses_torch or package.rebuild) and not in_checkout and not bundled
    goal: {match_torch: {module: missing}}
  - when: (distribution or top | lower in facts.modules.distributions) and not in_checkout and not bundled
    goal: {reinstall: top if distribution else top | lower}
  - when: in_checkout or not (distribution or package)
    goal: {build_here: {in_place: true, against_torch: needs_torch, module: missing}}
    then:
      - {when: distribution and not needs_torch, say: "If you do not need your own build, move that folder away and install the published `{{ distribution }}`."}
      - {when: not clue.frame and not in_checkout, say: "If you installed it by name and have no source, that package was not built for your Python and system. Take the one that the project's install guide names."}
  - say: Install {{ "the bundled copy" if bundled else "it" }} again by its own guide, with the same Python version, system and processor that run it.
    examples: ["ImportError: cannot import name '_imaging' from 'PIL' (/srv/app/vendor/PIL/__init__.py)"]
