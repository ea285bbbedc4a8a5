format: 1
title: The build cannot see a package that it needs, because it runs in an isolated environment
source: Real builds with pip and uv; PDM's and Poetry's source; the setup.py files of PyTorch extensions
explains: [module-not-installed, extension-not-loaded]

patterns:
  - id: import
    regex: No module named '(?P<module>[a-z_]\w*)\b(?!\.\w)
    when: >
      building and not module | lookup(data.not_ours)
      and (module | lookup(data.modules) and (isolated or not clue.by_hand) or isolated and module != culprit | replace("-", "_"))
      and not (clue.not_isolated and not clue.isolated)
    unless: Failed to initialize NumPy
    confidence: high
    examples:
      - |
        Getting requirements to build wheel ... error
          File "/tmp/pip-build-env-x1/overlay/lib/python3.11/site-packages/setuptools/build_meta.py", line 317, in run_setup
          File "<string>", line 8, in <module>
        ModuleNotFoundError: No module named 'torch'
      - "Installing acme-ops fails with `No module named 'torch'`."
      - {title: "pip install flash-attn: No module named 'torch'", body: torch is installed.}
    counterexamples:
      - "I pip installed torch but jupyter says ModuleNotFoundError: No module named 'torch'"
      - "I ran pip install torch, and I get No module named 'torch'"
      - {title: "No module named 'torch' after pip install -r requirements.txt", body: The demo does not start.}
      - "$ python train.py\n  File \"train.py\", line 1, in <module>\nModuleNotFoundError: No module named 'torch'"
      - "Getting requirements to build wheel ... error\nModuleNotFoundError: No module named 'distutils'"
      - "Getting requirements to build wheel ... error\nModuleNotFoundError: No module named 'numpy.core._multiarray_umath'"
      - |
        Preparing metadata (setup.py) ... done
        Successfully installed acme-1.0
        $ python -c "import torch"
          File "<string>", line 1, in <module>
        ModuleNotFoundError: No module named 'torch'

  - id: hint
    regex: >-
      depends on '(?P<module>[\w-]+)', but doesn't declare it as a build dependency|Module '(?P<module>\w+)' is missing, please
      make sure it is specified in the 'build-system
    when: not module | lookup(data.not_ours)
    confidence: high
    examples: ["hint: This error likely indicates that `ops@1.0` depends on `torch`, but doesn't declare it as a build dependency."]
    counterexamples: ["hint: This error likely indicates that `ops@1.0` depends on `distutils`, but doesn't declare it as a build dependency."]

  - id: guard
    regex: >-
      (Unable to import|Could not import|Failed to import|cannot import|Please install|must install|need to install) (py)?(?P<module>torch|numpy)\b(?!\.\w)|\b(py)?(?P<module>torch|numpy)'
      (is required (to|for|before) (build|install|compil)|must be installed (before|first|to build)|(is )?not (being )?(found|installed|available)\b)|Unable to
      pre-compile ops without (?P<module>torch) installed
    literals: [import torch, import pytorch, import numpy, install torch, install pytorch, install numpy, torch is required, numpy is required, torch must be, numpy must be, torch is not, numpy is not, torch not, numpy not, without torch installed]
    when: (isolated or line is like("pre-compile ops") and not clue.by_hand) and not clue.not_isolated
    unless: WARN
    examples: ["Getting requirements to build wheel ... error\n  AssertionError: Unable to pre-compile ops without torch installed. Please install torch before attempting to pre-compile ops."]
    counterexamples: ["$ python app.py\nImportError: Please install torch"]

  - id: cmake
    regex: >-
      CMake Error at \S{0,200}Find(?P<module>NumPy)\.cmake|package configuration file provided by '(?P<module>Torch)\b|Could NOT find
      Python3? \(missing: [\w ]{0,80}?(?P<module>NumPy)
    when: isolated or env.installer in ("poetry", "pdm") or clue.poetry
    examples: ["Installing build dependencies ... done\nCMake Error at CMakeLists.txt:9 (find_package):\n  Could not find a package configuration file provided by \"Torch\" with any of"]
    counterexamples: ["$ cmake ..\nCMake Error at CMakeLists.txt:9 (find_package):\n  Could not find a package configuration file provided by \"Torch\" with any of"]

  - id: stated
    regex: >-
      \b(setup(\.py)?|build( step| process| backend)?|wheel build)\b[^\n]{0,80}?\b(can'?t|cannot|can not|doesn'?t|does not) (find|see|import)
      (py)?(?P<module>torch)\b(?![./]\w)
    when: marker.install_command or marker.install_complaint or installing
    examples: [{title: pip install fails, body: "Its setup.py cannot find torch, although torch is installed."}]
    counterexamples: ["My editor cannot find torch."]

  - id: needed-first
    regex: >-
      \b(install(ation)?( \S+){0,2} fail\w*|can.?t install \S+|cannot install \S+) ((if|when) '(py)?(?P<module>torch|numpy)' (is ?n.?t|(is )?not)
      (already |yet )?(installed|present)|(without|unless) (installing )?'(py)?(?P<module>torch|numpy)' (is )?(already|installed|first))|setup\.py'
      (script )?(imports|tries (to import|importing)) '(?P<module>torch|numpy)\b(?!\.\w)|\b(?P<module>torch|numpy)' (is )?(not|missing) (listed |declared )?(in|as|from)
      (a |the |its )?'(build[- ](system|dep|req|time)|setup_requires)
    when: marker.install_complaint or marker.install_failed or title.install_failure_title or clue.breaks_pip
    counts: subject
    consequence: true
    examples:
      - {title: Install fails when numpy isn't installed yet, body: A new environment shows it.}
      - {title: Cannot install from a requirements file, body: Its setup.py imports torch on the first line.}
    counterexamples: [{title: Speed up packaging, body: "setup.py imports torch, which takes seconds."}]

  - id: unseen
    regex: \b(can'?t|cannot|can not|doesn'?t|does not) (find|see) (py)?(?P<module>torch)\b(?![./-]\w)
    when: line is like("(can.?t|can ?not|unable to|fail\\w* to) (pip )?install (?!(py)?torch\\b[^-_])") and line is like("installed")
    counts: subject
    consequence: true
    examples: [{title: "Unable to install acme-ops: it does not find torch, which is installed", body: I use a venv.}]
    counterexamples: [{title: "Unable to install torch: pip does not find torch, although Python is installed", body: I use a venv.}]

  - id: other-torch
    regex: (pip-build-env-\w+|builds-v\d[/\\]+\.tmp\w+)[/\\]\S{0,100}[/\\](?P<module>torch)[/\\]+utils[/\\]+cpp_extension\.py
    # Only where the reporter's own torch does fit their toolkit.
    when: clue.cuda_mismatch and env.variant is like("cu" ~ clue.cuda_mismatch.toolkit)
    explains: [cuda-version-mismatch]
    confidence: high
    examples:
      - |
        File "/tmp/pip-build-env-x1/overlay/lib/python3.10/site-packages/torch/utils/cpp_extension.py", line 413, in _check_cuda_version
        RuntimeError: The detected CUDA version (11.8) mismatches the version that was used to compile PyTorch (12.1).
        PyTorch version: 2.1.0+cu118
    counterexamples:
      - 'File "/tmp/pip-build-env-x1/overlay/lib/python3.10/site-packages/torch/utils/cpp_extension.py", line 413, in build'

clues:
  isolated: >-
    pip-build-env-|Installing build dependencies|Getting requirements to build|get_requires_for_build|builds-v\d|pdm-build-env|build-env-\w+|ChefBuildError|not
    supporting PEP 517 builds|The build backend returned an error|Creating isolated environment
  backend: {regex: 'setup\.py"?, line|pip-setuptools-caller|build_meta|pyproject_hooks|_in_process\.py|\[\d+ lines of output|\[end of output|The build backend returned', within: 25}
  # Installs that succeed print these too.
  build_step: {regex: 'Preparing metadata|egg_info|\[stderr\]|Getting requirements to build|build backend', within: 25}
  typed: {regex: 'python[\d.]* -c |>>> (import|from) |File "<stdin>"|Successfully installed', within: 5}
  by_hand: python[\d.]* (\S*/)?setup\.py (install|develop|build|bdist)
  # An installer runs it by its full path.
  run_directly: {regex: 'File "setup\.py", line', within: 4}
  not_isolated: {regex: 'pip3? install [^\n]{0,200}--no-build-isolation(?![^\n]{0,80}(work|fix|solve))[^\n]*\n(?=[^\n]*\n?(Collecting|Processing|Obtaining|Looking in|Using pip))', within: 60}
  in_command: {regex: '\b(pip3?|uv|poetry|pdm) (pip |-q )?(install|add|sync)\b|(when|while|during) (pip )?(install|build)ing|\b(install|build)(ing|ation of) (?!(py)?torch\b[^-_])''(?P<told>[\w.-]+)'' fail', within: 0}
  # The install is told as over, and the error as coming from a later import.
  afterwards:
    regex: >-
      \bafter (running )?'(pip3?|uv|poetry|pdm) |\binstall (py)?torch(?![\w-])(?!.{0,200}install)|\b(but|then|still)\b.{0,40}\b(jupyter|notebook|my
      (script|code|program)|import torch)\b(?!.{0,200}install)
    within: 0
  program: {regex: 'File "(?![^"\n]*(setup\.py|<string>))[^"\n]+", line \d+, in <module>', within: 2}
  breaks_pip: \bbreaks pip\b|\bwill fail\b
  poetry: \bpoetry\b
  cuda_mismatch: The detected CUDA version \((?P<toolkit>\d+)[\d.]*\) mismatches

data:
  # What setup.py files import before their dependencies are installed, with its distribution.
  modules: {torch: torch, numpy: numpy, packaging: packaging, psutil: psutil, scipy: scipy, tensorflow: tensorflow, torchvision: torchvision}
  not_ours:
    distutils setuptools* pkg_resources pip imp configparser _*: packaging tools
    wheel cmake ninja cython skbuild pybind11 mesonpy maturin scikit_build_core: build tools

let:
  isolated: clue.isolated
  building: >
    clue.backend or (not clue.program and not clue.typed
    and (clue.build_step or line is like("^Building .{0,30}extension requires") or (clue.in_command and not clue.afterwards and not marker.success) or (isolated and installing)))
  needed: module | lookup(data.modules) or facts.modules.distributions.get(module)
  shown: needed or module
  direct: clue.run_directly and not isolated and not clue.build_step

verdict:
  - when: pattern == "other-torch"
    say: The build used another torch than yours, because it ran in an isolated environment
  - "`{{ culprit }}` needs `{{ shown }}` while it builds, and the build cannot see it"
  - The package needs `{{ shown }}` while it builds, and the build cannot see it
diagnosis:
  - when: pattern == "other-torch"
    say: The installer fetched a fresh torch into a temporary environment, and that one was built for another CUDA than your toolkit.
  - when: isolated or pattern != "import"
    say: The installer builds in a temporary environment that holds only what the package declares, so it makes no difference whether `{{ shown }}` is installed in yours.
  - when: direct
    say: Its `setup.py` imports `{{ shown }}`, and the Python that you ran it with does not have that.
  - Its `setup.py` imports `{{ shown }}` before any dependency is installed, and an isolated build does not see your environment at all.

remedies:
  - when: build and needed != "torch"
    goal: {use_wheel: {confirmed: true}}
    examples: ["Collecting pyarrow==8.0.0\n  Getting requirements to build wheel ... error\n  ModuleNotFoundError: No module named 'numpy'\nERROR: Failed building wheel for pyarrow"]
  - when: not direct
    goal: {build_with: {needs: "{{ needed }}", name: build.package or package.name or culprit or clue.in_command.told}}
  - say:
      - {when: direct, say: "Install `{{ shown }}` with `-m pip` of exactly the Python that runs `setup.py`, and run that without `sudo`, which can pick another Python."}
      - Install the package that provides `{{ module }}`, with `setuptools` and `wheel`, and run your install command again with `--no-build-isolation`.
    examples: ["Getting requirements to build wheel ... error\nhint: This error likely indicates that `ops@1.0` depends on `acme-codegen`, but doesn't declare it as a build dependency."]
