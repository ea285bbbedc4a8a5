format: 1
title: The binary uses instructions that your processor does not have
source: >
  The CPU checks of NumPy, Polars, TensorFlow, JAX and glibc; llama-cpp-python's README; FBGEMM's build
  instructions; runs under an emulated older processor
explains: [extension-not-loaded]

patterns:
  - id: crash
    regex: >-
      illegal (hardware )?instructions?\b|Ungültiger Maschinenbefehl|Instruction non permise|Instrucción ilegal|Istruzione non
      consentita|Недопустимая инструкция|非法指令|(?<!\w)SIGILL\b|trap invalid opcode|EXC_BAD_INSTRUCTION
    literals: [illegal instruction, illegal hardware, Maschinenbefehl, non permise, ilegal, non consentita, Недопустимая, 非法指令, SIGILL, invalid opcode, BAD_INSTRUCTION]
    unless: was encountered|\bcuda (\w+ )?error|\bwarp\b|\bXid\b|signal\.SIGILL|SIGSEGV|sigaction|\bhandler
    when: not clue.on_the_gpu
    examples:
      - "$ python -c 'import acme'\nIllegal instruction (core dumped)"
      - "Fatal Python error: Illegal instruction"
      - "subprocess.CalledProcessError: Command '['./quantize']' died with <Signals.SIGILL: 4>."
    counterexamples: ["RuntimeError: CUDA error: an illegal instruction was encountered", "EZ9999: The aicore reports an error: Illegal instruction"]

  - id: status
    regex: >-
      0xc000001d\b|(code|status|error|exited|returned)\W{0,4}(1073741795|3221225501)\b|(exit(ed)?( with)? (code|status)|Exited):? \(?132\b
    literals: ['0xc000001d', code 132, 'code: 132', status 132, 'status: 132', exited 132, 'exited: 132', error 107, 'error: 107', returned 107, 'returned: 107']
    explains: [windows-dll-missing, extension-not-loaded]
    examples: ["OSError: [WinError -1073741795] Windows Error 0xc000001d", "worker-1 exited with code 132"]
    counterexamples: ["worker-1 exited with code 137"]

  - id: stated
    regex: >-
      compiled to use (?P<features>[\w.]+) instructions, but these aren.t available|built using (?P<features>AVX\w*) instructions, which your CPU|(?P<culprit>NumPy)
      was built with baseline optimizations:?( \((?P<baseline>[\w ]{1,100})\) but your machine doesn.t support)?|CPU does not support (?P<features>x86-64-v\d)|CPU
      ISA level is lower than required|does not meet the minimum requirements to run Intel.{0,40}MKL|This system does not support (?P<features>SSE[\w.]+)
    confidence: high
    priority: 2
    examples:
      - "F tensorflow/core/platform/cpu_feature_guard.cc:37] The TensorFlow library was compiled to use AVX instructions, but these aren't available on your machine."
      - "RuntimeError: NumPy was built with baseline optimizations: \n(X86_V2) but your machine doesn't support:\n(X86_V2)."
      - "Fatal glibc error: CPU does not support x86-64-v2"
    counterexamples:
      - "I tensorflow/core/platform/cpu_feature_guard.cc:142] Your CPU supports instructions that this TensorFlow binary was not compiled to use: AVX2 FMA"

  - id: polars
    regex: 'following required CPU features were not detected:( (?P<features>[\w.]+(, [\w.]+){0,15}))?'
    confidence: high
    priority: 2
    counts: subject
    examples: ["The following required CPU features were not detected:\n    avx2, fma, bmi1\nIllegal instruction (core dumped)"]
    counterexamples: ["CPU features: avx2, fma, bmi1"]

  - id: said
    regex: >-
      (cpu|processor|machine) (does not|doesn.t) (support|have) (the )?(?P<features>AVX[\w-]*)
    literals: [support avx, have avx, the avx]
    counts: subject
    when: not clue.falls_back
    priority: -1
    examples: [{title: "Import crashes, my CPU doesn't support AVX2"}]
    counterexamples: [{title: "Generation is slow", body: "My CPU does not support AVX2."}]

clues:
  on_the_gpu: illegal instruction was encountered|cudaErrorIllegalInstruction|CUDA_ERROR_ILLEGAL_INSTRUCTION|Warp Illegal Instruction|HSA_STATUS_ERROR_ILLEGAL|\b(CUDA|HIP|GPU|NPU|TPU|HPU|XPU|MLU|MUSA|ai ?(core|v)|vector core|neuron\w*|device|kernel|shader)\b.{0,200}illegal instruction|illegal instruction.{0,80}\b(UUB|command stream|on (the )?(device|[GNT]PU))
  falls_back: {regex: 'fall(ing|s)? ?back|slow|skip|disabl', within: 1}
  polars: Install (the )?'(?P<name>polars-lts-cpu|polars\[rtcompat\])
  llama_cpp_python: llama_cpp[/\\]|llama-cpp-python|import llama_cpp|from llama_cpp
  virtual: QEMU Virtual CPU|kvm64|Common KVM processor|\bproxmox\b|virtualbox
  python: \bpython|\.py\b
  located: Fatal Python error
  arm: raspberry|\brpi\b|android|termux|cortex-a\d

data:
  for_older_processors:
    polars: {module: polars, requirement: "polars[rtcompat]", newest: true, why: Polars has a runtime for older processors.}
    X86_V2: {module: numpy, requirement: "numpy<2.4", why: Earlier releases of NumPy do without that.}

let:
  on_arm: env.arch in ("aarch64", "armv7l") or clue.arm
  name: package.module if package and culprit else culprit
  required: package.cpu_features | listing if culprit and package.cpu_features and not on_arm else none
  on_the_cpu: not (env.vendor or env.cuda or env.driver or env.os == "macos")
  modest: data.for_older_processors.get("polars" if clue.polars or pattern == "polars" else baseline)
  # A crash has no traceback, so a package that tunes its build to the processor is known by its mention.
  tuned: packages.by_name("llama-cpp-python") if clue.llama_cpp_python else package if culprit else none

verdict:
  - {when: clue.polars or pattern == "polars", say: This build of Polars uses instructions that your processor does not have}
  - when: pattern == "stated" or (package and culprit)
    say: This build of `{{ name }}` uses instructions that your processor does not have

diagnosis:
  - It needs `{{ features }}`, which this processor lacks or a virtual machine hides.
  - It needs `{{ baseline }}`, and this processor lacks some of that or a virtual machine hides it.
  - when: on_arm
    say: The process was stopped at an instruction that this Arm core cannot run, so the binary was compiled for a newer one.
  - when: pattern == "stated"
    say: It was compiled for a newer processor than this one, or than a virtual machine presents.
  - >
    The process was stopped at an instruction that the processor cannot run. The binary was compiled for a newer one,
    typically with AVX, AVX2 or AVX-512.

remedies:
  - when: clue.virtual
    say: Give the virtual machine the host's processor (CPU type `host` in Proxmox, `-cpu host` in QEMU), then shut it down and start it again.
    examples: ["Model name: QEMU Virtual CPU version 2.5+\n$ python -c 'import acme'\nIllegal instruction (core dumped)"]
  - when: clue.polars.name == "polars-lts-cpu"
    goal: {replace: {requirement: polars-lts-cpu, remove: polars}}
    check: python -c "import polars"
    examples: ["The following required CPU features were not detected:\n    avx2, fma\nInstall the `polars-lts-cpu` package instead of `polars`.\nIllegal instruction"]
  - when: modest
    say: "{{ modest.why }}"
    goal: {require: {requirements: "{{ modest.requirement }}", newest: modest.newest}}
    check: python -c "import {{ modest.module }}"
  # numpy/numpy#18131. That is the newest NumPy for Python 3.6, which JetPack 4 has.
  - when: env.jetson and not tuned and env.python is not above("3.8") and env.version("numpy") in (none, "1.19.5")
    say: "On a Jetson that is most often NumPy 1.19.5, whose OpenBLAS mistakes the processor."
    goal: {require: numpy==1.19.4}
    check: python -c "import numpy"
    examples: ["On my Jetson Nano, `import numpy` ends in\nIllegal instruction (core dumped)"]
  - when: tuned.portable_env
    goal: {build_here: {name: tuned.name, portable: env.container, backend: '"cpu" if on_the_cpu else none'}}
    then:
      - {when: on_the_cpu, say: "That build runs on the CPU alone. For a GPU, first set the variables of [its guide]({{ tuned.rebuild.guide }})."}
    examples: ["My GPU is an RTX 3060.\n$ python -c 'import llama_cpp'\nIllegal instruction (core dumped)"]
  - when: pattern == "stated" and features and env.os != "macos"
    say: Use a build made without those instructions, or compile the package on this machine.
    then: In a virtual machine, pass the host's processor through instead.
  - say:
      - "{{ package.name }} needs {{ required }}. Look for `{{ required | lower }}` in what your processor has:"
      - {when: on_arm or env.os == "windows" or env.os == "macos", say: "See which processor you have, and which instructions it has:"}
      - "Look for `avx`, `avx2` and `avx512f` in your processor's flags:"
    run:
      windows: (Get-CimInstance Win32_Processor).Name
      cmd: echo %PROCESSOR_IDENTIFIER%
      macos: sysctl -n machdep.cpu.brand_string
      default: grep -m1 -E '^(flags|Features)' /proc/cpuinfo
    then:
      - when: required
        say: >
          If it is absent, use a machine that has it, or give a virtual machine the host's processor. If it is there,
          compile {{ package.name }} on this machine, since this build needs later instructions too.
      - when: env.os == "macos"
        say: Then use a build for that processor, or compile it on this Mac. On an Apple chip, x86_64 builds run under emulation, which lacks some instructions.
      - >
        Then use a build that does without what you lack, or compile
        {{ package.name if package and culprit else "the program" }} on this machine without flags for a newer processor.{{
        " An image that was built on another machine has to be rebuilt on this one." if env.container
        else " If you do not know which package it is, `python -X faulthandler` prints where the crash happens."
        if not culprit and clue.python and not clue.located else "" }}
