format: 1
title: This Python belongs to the system, so the installer will not change it
source: PEP 668; the messages of pip and uv; a run on Debian 12
explains: [module-not-installed]

patterns:
  - id: refused
    regex: error:? externally-managed-environment|This environment is externally managed|interpreter at .{1,200} is externally managed
    confidence: high
    examples:
      - "error: externally-managed-environment"
      - "error: The interpreter at /usr is externally managed, and indicates the following:"
    counterexamples: ["The cluster is externally managed by our provider."]

  - id: named
    regex: externally[- ]managed[- ](python )?environment|at the risk of breaking your Python installation or OS
    counts: subject
    examples: [{title: "Externally managed environment on Ubuntu 24.04", body: "The installer stops at the first step."}]
    counterexamples: [{title: "Inference is slow", body: "I use a venv because of the externally managed environment."}]

  - id: system-package
    regex: >-
      Cannot uninstall '(?P<culprit>[\w.-]+)'.{0,30}(RECORD file not found. Hint: The package was installed by (debian|rpm|brew)|It is a distutils
      installed project)|The package was installed by (debian|rpm|brew)\b|uninstall-distutils-installed-package
    explains: [corrupt-install]
    confidence: high
    examples:
      - "ERROR: Cannot uninstall 'blinker'. It is a distutils installed project and thus we cannot accurately determine which files belong to it"
      - "ERROR: Cannot uninstall wheel 0.42.0, RECORD file not found. Hint: The package was installed by debian."
    counterexamples: ["ERROR: Cannot uninstall numpy 1.26.4, RECORD file not found. You might be able to recover from this via: 'pip install --force-reinstall --no-deps numpy==1.26.4'."]

clues:
  debian: try apt install|README\.venv|installed by debian
  homebrew: try brew install

verdict:
  - {when: pattern == "system-package", say: pip cannot replace a package that another installer put there}
  - This Python is managed by your system, so the installer will not change it
diagnosis:
  - when: pattern == "system-package"
    say: The install needs another version of it, and pip has no list of its files to remove. A new environment does not hold that copy.
  - when: clue.homebrew
    say: Homebrew keeps pip out of its Python, even with `--user`. Nothing is wrong with the package.
  - The system's own tools depend on this Python's packages, so it is closed to pip, even with `--user`. Nothing is wrong with the package.

remedies:
  - when: env.dockerfile and (clue.debian or env.distro == "debian")
    say: "Add a virtual environment above the line that installs:"
    system_package: {apt: python3-venv}
    venv: true
    examples: ["RUN pip install six\nerror: externally-managed-environment\nTo install Python packages system-wide, try apt install\nERROR: failed to solve: exit code: 1"]
  - say: "Install into a virtual environment{{ ', without `--system`' if env.installer == 'uv' else '' }}:"
    venv: true
    retry: true
    then:
      - when: (clue.debian or env.distro == "debian") and env.installer != "uv"
        say: If Python says that `ensurepip` is not available, install `python3-venv` with apt first.
  - say:
      - when: pattern == "system-package"
        say: >
          Put a current copy of that one package beside the old one, by installing its name with
          `--ignore-installed --no-deps`. Then run your install command again.
      - Make a virtual environment in a terminal with `python3 -m venv`, and start your program or notebook from it.
    check: false
    examples: ["%pip install flask\nERROR: Cannot uninstall 'blinker'. It is a distutils installed project and thus we cannot accurately determine which files belong to it"]
check:
  run: python -c "import sys; print(sys.prefix)"
  say: prints the new environment's folder.
