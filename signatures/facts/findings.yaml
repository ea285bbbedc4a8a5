# What is said and done about each kind of fault that the probe finds. A row has the keys of a signature, with its
# `cause`; it sees the finding's details as captures. A finding that is worded as the loader's error goes to the
# signatures first, and gets its row only if none of them knows it.

# Causes that a failed import only suggests. A finding about the same package takes their place.
guesses: [dependency-version-mismatch, module-not-installed, corrupt-install, broken-package, module-shadowed,
          extension-not-built, extension-not-loaded, python-version-unsupported]
# The cause that says only that the real error is hidden.
placeholder: extension-not-loaded

kinds:
  missing: &damaged
    cause: corrupt-install
    verdict: Files of `{{ culprit }}` are missing
    diagnosis: The installer still has it on record, so a plain install does nothing.
    remedies: [{goal: {reinstall: culprit}}, {say: "Install `{{ culprit }}` again, from where you got it."}]
  changed: &changed
    <<: *damaged
    verdict: A file of `{{ culprit }}` is damaged or from another release
    diagnosis: It is not the file that the installer wrote.
  damaged: *changed
  leftover:
    cause: corrupt-install
    verdict: What is there of `{{ culprit }}` is left over from an install or a removal that did not finish
    diagnosis: No installer has that folder on record.
    remedies: [{goal: {provide_module: culprit}}, {say: "Install the distribution that provides it again."}]
  launcher:
    <<: *damaged
    verdict: The command `{{ program }}` of `{{ culprit }}` cannot start
    diagnosis: Its launcher is gone, or names the Python of the place that this environment was moved from.
  overlap: &overlap
    cause: corrupt-install
    verdict: "`{{ culprit }}` and `{{ other }}` overwrite each other's files"
    diagnosis: Only one of them can be installed, and removing either takes files of the other.
    remedies:
      - goal: {replace: {requirement: "{{ culprit }}=={{ release }}", remove: "{{ other }}"}}
      - goal: {replace: {requirement: "{{ culprit }}", remove: "{{ other }}"}}
      - say: Uninstall both, and install only `{{ culprit }}`.
  cuda-overlap: {<<: *overlap, cause: cuda-library-conflict}
  impostor:
    cause: module-not-installed
    verdict: "`{{ other }}` is another project than the one you want, `{{ culprit }}`"
    diagnosis: They share only the name of the module.
    remedies: [{goal: {replace: {requirement: "{{ culprit }}", remove: "{{ other }}"}}}]
  shadow:
    cause: module-shadowed
    verdict: Your own `{{ file }}` is imported in place of `{{ module }}`
    diagnosis: Python searches the script's folder first, so a file there hides any module of the same name.
    remedies:
      - say: "Rename it, and change the imports that mean that file:"
        run: {windows: "move {{ file }} {{ renamed }}", default: "mv -n {{ file }} {{ renamed }}"}
      - say: Rename `{{ file }}`, and change the imports that mean that file.
  stale-pip: &pip
    cause: module-not-installed
    verdict: "`pip` installs into another environment than this Python's"
    diagnosis: Its launcher still names another Python, as happens when an environment is copied or moved.
    remedies: [{goal: {reinstall: culprit}}, &by_module {say: "Install with `python -m pip` in place of `pip`."}]
    check: {run: pip --version, say: should name this environment.}
  foreign-pip:
    <<: *pip
    diagnosis: The `pip` that comes first on `PATH` belongs to another Python.
    remedies:
      - {when: not env.version("pip"), say: "Give this Python its own pip, and install with `python -m pip`:", run: python -m ensurepip --default-pip}
      - *by_module

  absent:
    cause: module-not-installed
    verdict: "`{{ culprit }}` requires `{{ others }}`, which is not installed"
    diagnosis: It was removed, or left out with `--no-deps`.
    remedies:
      - goal: {require: "{{ needs }}"}
      - goal: {reinstall: {name: culprit, only_dependencies: true}}
  unmet: &unmet
    cause: dependency-version-mismatch
    verdict: "`{{ culprit }}` does not accept the installed `{{ others }}`"
    diagnosis: What is installed requires `{{ needs }}`. A later install replaced that.
    remedies:
      - goal: {require: {requirements: "{{ needs }}", dependent: culprit}}
      - say: No release of `{{ culprit }}` is known to go with the rest. Keep it in an environment of its own.
  unmet-cuda: {<<: *unmet, cause: cuda-library-conflict}
  unmet-torch: &torch
    cause: torch-version-mismatch
    verdict: "`{{ culprit }}` was made for another PyTorch release than the one installed"
    diagnosis: It requires `{{ needs }}`, and you have `{{ env.torch }}`.
    remedies:
      - {when: package, goal: {match_torch: culprit}}
      - goal: {require: {requirements: "{{ culprit }}", newest: true}}
      - goal: {require: "{{ needs }}"}

  driver:
    cause: driver-too-old
    verdict: Your GPU driver is too old for this PyTorch, which needs CUDA {{ built }}
    diagnosis: The driver sets the newest CUDA that can run, and installing another CUDA toolkit does not change that.
    remedies:
      - {goal: {torch_for_machine: true}, then: "To keep your present build, update the driver to {{ least }} or newer instead."}
      - say: Update NVIDIA's driver to {{ least }} or newer, and reboot.
  kernels:
    cause: gpu-architecture-unsupported
    verdict: This build of PyTorch has no kernels for your GPU
    diagnosis: It was compiled for other GPUs than those of compute capability {{ capability }}.
    remedies: [{goal: {torch_for_machine: {capability: capability}}}, {say: No published build of PyTorch fits this GPU and driver.}]

  other-python: &foreign
    cause: python-abi-mismatch
    verdict: "`{{ culprit }}` was compiled for another Python version"
    diagnosis: That happens when packages are copied between environments, or the Python under one is replaced.
    remedies: [{goal: {reinstall: culprit}}, {say: "Install `{{ culprit }}` again with this Python."}]
  other-processor:
    <<: *foreign
    cause: wrong-architecture
    verdict: "`{{ culprit }}` was compiled for another processor"
    diagnosis: That happens when packages are copied between machines.
  borrowed:
    cause: python-abi-mismatch
    verdict: "`{{ culprit }}` comes from a folder on `PYTHONPATH` that was filled for another Python"
    diagnosis: That folder is searched before this environment's own packages.
    remedies: [{say: "Leave it out, here and in your shell's start-up files:", set_env: {PYTHONPATH: null}}]
  other-torch:
    <<: *torch
    loader: true
    diagnosis: It needs a function that the installed torch does not have.
    remedies: [{goal: {match_torch: culprit}}, {goal: {require: {requirements: "{{ culprit }}", newest: true}}}]
  other-numpy:
    cause: numpy-abi-mismatch
    verdict: "`{{ culprit }}` was compiled for NumPy 1, and you have NumPy {{ env.version('numpy') }}"
    diagnosis: NumPy 2 refuses to load such a module.
    remedies:
      - {when: not package, goal: {require: {requirements: "{{ culprit }}", newest: true}}}
      - goal: {require: {requirements: numpy<2, last_python: '"3.12"'}}
  other-glibc: &system
    cause: glibc-too-old
    loader: true
    verdict: "`{{ culprit }}` was built for a newer system than this one"
    diagnosis: It cannot load here.
    remedies: [{goal: {reinstall: culprit}}]
  other-runtime: {<<: *system, cause: libstdcxx-too-old}
  other-instructions: {<<: *system, cause: cpu-instruction-unsupported}
  other-cuda-library:
    cause: cuda-library-conflict
    loader: true
    verdict: Another version of an NVIDIA library is loaded ahead of the right one
    diagnosis: It is in a folder on `LD_LIBRARY_PATH`.
    remedies: [{say: "Let the wheels use their own copies:", set_env: {LD_LIBRARY_PATH: null}}]

  # An import that failed in a way that no signature knows.
  not-found:
    cause: module-not-installed
    verdict: "`{{ culprit }}` is not installed for this Python"
    diagnosis: No installed distribution provides that module.
    remedies: [{goal: {provide_module: culprit}}, {say: "Check its spelling, and install the distribution that provides it."}]
  own-project:
    cause: module-not-installed
    verdict: This project is not installed for this Python
    diagnosis: "`{{ culprit }}` is in its `src` folder, where Python does not look by itself."
    remedies:
      - {when: env.installer == "poetry", say: "Install the project:", run: poetry install}
      - {say: "Install the project, in a way that follows your edits:", install: {pip: [-e, .]}}
  no-such-part:
    cause: module-not-installed
    verdict: There is no module `{{ culprit }}`
    diagnosis: The package above it is installed, and its files are complete.
    remedies: [{say: "Check its spelling. It may also belong to another release, or to a distribution of its own."}]
  hangs:
    cause: broken-package
    verdict: Importing `{{ culprit }}` does not end
    diagnosis: It may be waiting for a lock, a device or the network.
    remedies: [{say: "Import it yourself, and press Ctrl+C to see where it waits."}]
  unexplained:
    cause: broken-package
    verdict: "`{{ culprit }}` cannot be imported"
    diagnosis: The error is not one that is known, and the package's files are complete.
    remedies:
      - goal: {agree: {module: none, dependent: culprit}}
      - say: Try another release of it.
