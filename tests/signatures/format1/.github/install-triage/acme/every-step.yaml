format: 1
title: Every step
patterns:
  - regex: (?P<culprit>acme_\w+) needs the step (?P<step>[\w-]+)
    confidence: high
    examples: ["RuntimeError: acme_ops needs the step last"]
    counterexamples: [acme_ops needs nothing]
data:
  libraries: {"*": {apt: [libacme1], dnf: acme-libs}}
diagnosis: It says so.
remedies:
  - when: step == "install"
    say: "Install:"
    install: {pip: ["numpy<2"], conda: ["numpy<2"], options: [--upgrade]}
    then: Then breathe.
  - when: step == "pin"
    say: "Install:"
    install: {pin: "package.pin(env.torch, env.variant, env.os, env.arch, env.python, env.cxx11)"}
  - when: step == "uninstall"
    say: "Remove:"
    uninstall: [opencv-python]
  - when: step == "system"
    say: "Install:"
    system_package: {apt: [libgl1], dnf: mesa-libGL, apk: mesa-gl, pacman: libglvnd, zypper: Mesa-libGL1, brew: mesa, winget: Acme.Mesa, conda: libgl}
  - when: step == "row"
    say: "Install:"
    system_package: step | lookup(data.libraries)
  - when: step == "variables"
    say: "Set:"
    set_env: {MAX_JOBS: 2, LD_LIBRARY_PATH: null, ACME_HOME: $HOME/acme}
    retry: true
  - when: step == "venv"
    say: "Start afresh:"
    venv: true
  - when: step == "python"
    say: "Start afresh:"
    venv: {python: "3.12"}
    install: {pip: acme-ops}
  - when: step == "rebuild"
    say: "Compile:"
    rebuild: true
  - when: step == "architectures"
    say: "Compile:"
    rebuild: {env: {MAX_JOBS: 4}, options: [--verbose], architectures: env.capabilities}
  - when: step == "retry"
    say: Leave out the isolation.
    retry: {options: [--no-build-isolation]}
  - when: step == "run"
    say: "Run:"
    steps:
      - run: nvidia-smi
      - run: [sudo ldconfig, python -m acme_ops.repair]
    check:
      - {when: env.jetson, run: never}
      - {run: acme --version, say: It prints a number.}
  - when: step == "places"
    say: "Run:"
    run: {posix: acme posix, windows: acme windows, linux: acme linux, macos: acme macos, powershell: acme powershell, cmd: acme cmd, notebook: acme notebook, dockerfile: acme dockerfile, default: acme default}
  - say: Nothing else is known.
    check: false
