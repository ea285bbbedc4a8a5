format: 1
title: A compiled module was built for another NumPy than the one installed
source: NumPy's __multiarray_api.h and numpyconfig.h, Cython's type checks, and runs of pandas 2.0 and OpenCV 4.8 beside NumPy 2
explains: [extension-not-loaded, extension-not-built, module-not-installed]

patterns:
  # torch survives these two, so they also stand at the top of logs about other things.
  - id: numpy-1
    regex: >-
      compiled (using|with|against) NumPy 1\.x (cannot|can.t|can not) (be )?run( in NumPy (?P<running>2[\d.]*\d))?|compiled
      using NumPy 1\.x|_ARRAY_API not found|compiled against ABI version 0x1000009 but this version of numpy is 0x2000000
    confidence: high
    counts: subject
    priority: 2
    examples:
      - |
        A module that was compiled using NumPy 1.x cannot be run in
        NumPy 2.1.3 as it may crash. To support both 1.x and 2.x
      - "AttributeError: _ARRAY_API not found"
    counterexamples:
      - title: Loss becomes NaN after 200 steps
        body: "UserWarning: Failed to initialize NumPy: _ARRAY_API not found"

  - id: size
    regex: >-
      (numpy|np)(\.| )(?P<type>dtype|ndarray|ufunc|broadcast|flatiter|random\.[\w.]+) (size changed|has the wrong size|does not appear to be the
      correct type)([\s\S]{0,70}?Expected (?P<expected>\d+)( from C header)?, got (?P<got>\d+))?
    unless: RuntimeWarning|filterwarnings
    confidence: high
    examples:
      - "ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject"
      - "ValueError: numpy.ndarray size changed, may indicate binary incompatibility. Expected 88 from C header, got 80 from PyObject"
      - "ValueError: numpy.ufunc has the wrong size, try recompiling"
    counterexamples:
      - "RuntimeWarning: numpy.ufunc size changed, may indicate binary incompatibility. Expected 192 from C header, got 216 from PyObject"

  - id: api
    regex: >-
      compiled against (NumPy )?(C-)?A[PB]I version (0x)?(?P<api>[0-9a-f]+) (\(NumPy [\d.]+\) )?but (this version of numpy|the running NumPy)|compiled
      against NumPy 2\.0 but running on NumPy 1
    confidence: high
    counts: subject
    priority: 1
    examples:
      - "RuntimeError: module compiled against API version 0x10 but this version of numpy is 0xe"
      - "RuntimeError: module was compiled against NumPy C-API version 0x14 (NumPy 2.3) but the running NumPy has C-API version 0x12."
    counterexamples: ["RuntimeError: module compiled against API version 7 but this runtime is 6"]

  - id: import
    regex: numpy\._?core\.(_?multiarray(_umath)?|umath) failed to import
    consequence: true
    examples: ["ImportError: numpy.core.multiarray failed to import"]
    counterexamples: ["ModuleNotFoundError: No module named 'numpy'"]

  - id: torch
    regex: (?-i:Numpy) is not available(?![ ]\w)|RuntimeError:? numpy is not available
    when: not clue.no_numpy and not (env.torch is at_least("2.5"))
    examples: ["RuntimeError: Numpy is not available"]
    counterexamples:
      - "UserWarning: Failed to initialize NumPy: No module named 'numpy'\nRuntimeError: Numpy is not available"

  # How pybind11 modules and torch go on after one of the messages above.
  - id: aftermath
    regex: initialization of \w+ raised unreported exception|Unable to convert function return value to a Python type|Could not infer dtype of numpy\.
    when: clue.warned or (line is like("infer dtype") and env.torch is below("2.3") and env.version("numpy") is at_least("2"))
    priority: -1
    examples:
      - "AttributeError: _ARRAY_API not found\nSystemError: initialization of _pywrap_checkpoint_reader raised unreported exception"
    counterexamples: ["TypeError: Unable to convert function return value to a Python type! The signature was"]

clues:
  no_numpy: No module named 'numpy'(?![.\w])
  warned: _ARRAY_API not found|compiled using NumPy 1|this version of numpy is
  refused: compiled against (NumPy )?(C-)?A[PB]I version (0x)?(?P<api>[0-9a-f]+)
  numpy_1: _ARRAY_API not found|compiled using NumPy 1|ABI version 0x1000009 but this version of numpy is 0x2
  inside_numpy: {regex: 'in init numpy\.random', within: 3}

data:
  # The first release with each version of the C API, from those that NumPy 1.26 lacks.
  apis: {"12": "2.0", "13": "2.1", "14": "2.3", "15": "2.4", "2000000": "2.0"}

let:
  installed: running or env.version("numpy")
  wanted: clue.refused.api | lookup(data.apis)
  name: (package.module if package else culprit) if culprit and culprit != "numpy" else none
  too_new: >
    pattern == "numpy-1" or clue.numpy_1 or (type == "dtype" and expected == "96" and got == "88")
    or (not clue.refused and installed is at_least("2"))
  too_old: not too_new and (clue.refused or (type in ("ndarray", "ufunc") and expected is above(got)))
  known: culprit | lookup(facts.binaries.modules)
  stale_kernel: clue.inside_numpy and env.notebook

verdict:
  - when: clue.inside_numpy
    say: Parts of two NumPy releases are loaded at once
  - when: too_new
    say: "`{{ name }}` loads a module built for NumPy 1, and you have NumPy 2"
  - when: too_new
    say: A compiled module was built for NumPy 1, and you have NumPy 2
  - when: too_old
    say: A compiled module needs a newer NumPy than yours

diagnosis:
  - when: stale_kernel
    say: The error comes from inside NumPy. An install replaced it after this kernel had imported the earlier release.
  - when: clue.inside_numpy
    say: The error comes from inside NumPy, so its files are from different releases.
  - when: too_new and installed is at_least("2")
    say: NumPy 2 changed its binary interface, so modules compiled against 1.x cannot run with your {{ installed }}.
  - when: too_new
    say: NumPy 2 changed its binary interface, so modules compiled against 1.x cannot run with it.
  - It was compiled for the C interface of NumPy {{ wanted }}, which earlier releases lack.
  - when: too_old
    say: It was compiled against a later NumPy, and uses parts of the C interface that the installed one lacks.
  - when: pattern == "torch"
    say: torch could not load NumPy's C interface. That happens when an older torch meets NumPy 2, or when NumPy is older than the one torch was built with.
  - It could not load NumPy's C interface, which differs between NumPy 1 and 2 and grows with later releases.

remedies:
  - when: stale_kernel
    say: Restart the kernel (on Colab, Runtime > Restart session), then run the imports without repeating the install.
    check: {say: The cell that failed now runs.}
    examples: ["Cell In[3], line 1\nFile numpy/random/mtrand.pyx:1, in init numpy.random.mtrand()\nValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject"]
  - when: clue.inside_numpy
    goal: {reinstall: '"numpy"'}
    examples: ["File \"numpy/random/mtrand.pyx\", line 1, in init numpy.random.mtrand\nValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject"]
  # The last NumPy 1 runs modules that were built for any 1.x, and most that were built for 2.x.
  - goal:
      require:
        requirements: "numpy{{ '>=' ~ wanted if wanted else '<2' }}"
        newest: not wanted and not too_new
        dependent: (name or traceback.asker) if not wanted
        last_python: '"3.12" if not wanted'
  - say: Upgrade the package that fails, or rebuild it against the installed NumPy.
    examples: ["[pip3] numpy==2.4.0\nRuntimeError: module compiled against API version 0x13 but this version of numpy is 0x12\nnumba 0.61.0 requires numpy<2.2,>=1.24, but you have numpy 2.4.0 which is incompatible."]

check:
  - when: pattern == "torch" or culprit == "torch"
    run: python -c "import torch; print(torch.ones(1).numpy())"
  - python -c "import {{ known.module }}"
links:
  - {url: "https://numpy.org/devdocs/user/troubleshooting-importerror.html#c-api-incompatibility", title: NumPy's troubleshooting guide, when: pattern == "api"}
