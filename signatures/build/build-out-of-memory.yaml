format: 1
title: The build ran out of memory
source: >-
  Real runs of GCC and Clang under memory limits; Microsoft's pages on C1060 and LNK1102; the messages of nvcc, rustc, Bazel and Docker; the job
  variables of torch.utils.cpp_extension, CMake, make and Cargo

patterns:
  - id: compiler-killed
    regex: >-
      Killed signal terminated program|signal terminated program (cc1|lto1|f951)|internal compiler error:
      (Killed|已杀死|Getötet)|已杀死 signal|(gcc|[cg]\+\+): fatal error: Killed|unable to execute command: Killed|(ld|linker) terminated with signal
      9|died due to signal 9|failed due to signal.{0,40}\bKilled|failed: \(Killed\)|\(signal: 9, SIGKILL
    unless: Segmentation fault|Terminated signal|Interrupt signal|File size limit|Illegal instruction
    confidence: high
    examples:
      - "c++: fatal error: Killed signal terminated program cc1plus"
      - "gcc: internal compiler error: Killed (program cc1plus)"
      - "nvcc error   : 'cicc' died due to signal 9 (Kill signal)"
      - "collect2: fatal error: ld terminated with signal 9 [Killed]"
      - "ERROR: BUILD:475:11: Compiling ops.cc failed: (Killed): clang failed: error executing command"
    counterexamples: ["c++: internal compiler error: Segmentation fault signal terminated program cc1plus"]

  - id: exhausted
    regex: >-
      virtual memory exhausted|\b(cc1|cc1plus|lto1|f951): out of memory|\bld(\.\w+)?: .{0,200}memory exhausted|Catastrophic
      error: out of memory|ptxas fatal ?: Memory allocation failure|final link failed: Cannot allocate memory
    confidence: high
    examples: ["cc1plus: out of memory allocating 65536 bytes after a total of 21323776 bytes", "virtual memory exhausted: Cannot allocate memory"]
    counterexamples: ["RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB"]

  - id: msvc
    regex: \b(error|fatal error) (C1060|C1002|C1076|C3859|LNK1102)\b|compiler is out of heap space
    confidence: high
    examples: ['C:\src\ops.hpp(50): fatal error C1060: compiler is out of heap space']
    counterexamples: ["NVIDIA Tesla C1060"]

  - id: allocation
    regex: >-
      LLVM ERROR: out of memory|memory allocation of \d+ bytes failed|java\.lang\.OutOfMemoryError|(fork|posix_spawn|vfork): Cannot allocate memory
    when: installing or clue.compiler
    examples: ["LLVM ERROR: out of memory\nclang: error: clang frontend command failed with exit code 134"]
    counterexamples: ["$ python serve.py\nmemory allocation of 8589934592 bytes failed"]

  - id: killed
    regex: >-
      (?-i:(^|\.\.\. ?|[\d:] ?([|/\\-] )?|\b[kM]B\)? ?|/s |\] ?)Killed([ ]*$|[ ]+(\S*/)?(pip|python|conda|ninja|make|cmake|"?\$CICC|cicc|ptxas)))|\]
      (?-i:Killed)\b
    literals: [Killed]
    counts: install
    when: not clue.program
    examples:
      - "Collecting torch\n  Downloading torch-2.3.0-cp311-cp311-manylinux1_x86_64.whl (779.1 MB)\nKilled"
      - "Building wheel for flash-attn (setup.py) ... error\n  Killed\n  ninja: build stopped: subcommand failed."
    counterexamples:
      - "$ python train.py\nLoading checkpoint shards: 50%\nKilled"
      - {title: Process dies after I install the new release, body: "Loading checkpoint shards: 50%\nKilled"}

  - id: exit-137
    regex: >-
      (pip3? install|setup\.py|conda (install|env)|cmake --build|poetry install|uv sync).{0,400}((exit|non-zero) code:?
      137|cannot allocate memory)|make(\[\d+\])?: \*\*\* .{0,200}Error 137|FAILED: \[code=137\]|(nvcc|gcc|g\+\+|ninja)' (failed
      with exit (code|status) (137|-9)|terminated by signal 9)\b
    examples: ['ERROR: failed to solve: process "/bin/sh -c pip install -r requirements.txt" did not complete successfully: exit code: 137']
    counterexamples: ["worker exited with exit code 137"]

  - id: pip-memory
    regex: (cachecontrol|msgpack)[/\\]\w+\.py[\s\S]{0,400}?\bMemoryError
    counts: install
    examples: ["  File \"/env/pip/_vendor/cachecontrol/serialize.py\", line 70, in dumps\n    return b\",\".join([b\"cc=4\", msgpack.dumps(data)])\nMemoryError"]
    counterexamples: ["  File \"train.py\", line 70, in load\nMemoryError"]

  - id: stated
    regex: >-
      (?<!torch\.)\b(build(ing)?|compil(ing|ation)|pip install)\b(?<!torch\.\w+) (\S+ ){0,5}?((runs?|ran|due to|(fails?|failed|dies) with) (out of (memory|RAM)|OOM)|(uses|eats|consumes|exhausts)
      (up )?all (of )?(my |the )?(\d+ ?GB (of )?)?(memory|RAM)|(gets|is|was) OOM.killed|(crashes|freezes) (my|the) (whole |entire )?(machine|computer|system|server|pc|laptop)|(my|the)
      (whole |entire )?(machine|computer|system|server|pc|laptop) (freezes|reboots))|(out of (memory|RAM)|\bOOM|(machine|computer|system|server(?! crash)|pc|laptop) (freez|froze|crash|reboot)\w*)
      (error )?(when|while|during) (building|compiling|compilation|pip install|installing)|编译.{0,8}(内存(不足|不够|爆|耗尽|溢出)|爆内存)
    literals: [out of memory, out of RAM, OOM when, OOM while, OOM during, OOM error, due to OOM, with OOM, OOM killed, uses all, uses up all, eats all, eats up all, consumes all, exhausts all, freez, froze, crash, reboot, 内存不足, 内存不够, 内存爆了, 内存耗尽, 内存溢出, 一直爆内存, 编译爆内存, 时爆内存]
    unless: \b(index|graph|engine|model|dataset|vocab\w*|cache|gpu|vram|jit|xla|jax|graphs?|driver|plugin|extension pack)\b|torch\.compile|cuda out of
    # Programs build many things, so the report has to name a build tool or leave the verb without an object.
    when: not clue.model_compiler and (clue.from_source or line is like("(compiling|compilation|building)\\W*$|^\\W*(compil\\w+|build) (fail|run)|编译"))
    counts: install
    examples:
      - {title: Building from source runs out of memory, body: It never gets to the end.}
      - {title: Laptop running out of RAM while compiling, body: I have to restart it.}
      - {title: Server freezes while compiling, body: It needs a hard reset.}
    counterexamples:
      - {title: Building the index runs out of memory, body: It has ten million rows.}
      - {title: OOM when building features, body: The large split does not fit.}

  # The same complaint in looser words, which only the naming of a compiler's work sets apart from a program's own use.
  - id: heavy
    regex: >-
      \b(compil(e|ing|ation)|building wheels?)\b[^\n]{0,80}?((takes|uses|eats|fills) (up )?(all|too much)( of)?( the| my)?|exh?austs?( the| my| all)?|out
      of) (system )?(memory|RAM)\b|\b(memory|RAM)( usage)? (runs (away|out)|fills up|explodes|is used up) (during|while|when) '(compil|building wheels?)
    literals: [runs away, runs out, fills up, explodes, is used up, all the memory, all my memory, all memory, all the RAM, all my RAM, all RAM, all of the, all of my, too much memory, too much RAM, exhaust, exaust, out of memory, out of RAM]
    unless: \b(graphs?|engine|models?|gpu|vram|jit|xla|jax|shaders?|regex\w*|train\w*|inference)\b|torch\.compile|cuda out of
    when: not clue.model_compiler and (title.build_failure_title or line is like("install|wheel|from source") or line is like("too much") and clue.from_source)
    counts: install
    consequence: true
    examples: [{title: Building wheels eats all the memory, body: The machine has 32 GB.}]
    counterexamples: [{title: Compiling the model takes too much memory, body: I installed from source.}]

clues:
  from_source: from source|\bpip3? install|setup\.py|\b(wheel|cmake|ninja|nvcc|gcc|MAX_JOBS)\b|\bmake -j
  model_compiler: {regex: 'torch\.compile|inductor|autotun|\bXLA\b|trtllm-build|trtexec|CUDA out of memory', within: 20}
  compiler: {regex: 'clang|rustc|could not compile|bazel|nvcc|hipcc', within: 60}
  compiling: 'Building (wheel|editable)|\b(ninja|nvcc|cc1plus|cmake|build_ext|bazel|cargo|g?make)\b|setup\.py'
  program: {regex: 'Loading (checkpoint|model|weights)|llama_model_load|\bEpoch\b|it/s\]|Successfully installed', within: 8}
  solving: {regex: 'Solving environment|Collecting package metadata', within: 3}
  downloading: {regex: 'Downloading \S+\.whl|Collecting \w|Installing collected', within: 4}
  bazel: \bbazel\b|error executing \w* ?command
  one_job: MAX_JOBS='1\b|'-j', '1'|\bbazel build [^\n]{0,200}?(?<=\s)(-j|--jobs)[= ]?1\b
  two_jobs: \bbazel build [^\n]{0,200}?(?<=\s)(-j|--jobs)[= ]?2\b

let:
  installer_died: >
    pattern == "pip-memory" or (pattern in ("killed", "exit-137") and (clue.downloading or not clue.compiling))

verdict:
  - when: pattern in ("killed", "exit-137") and (installer_died or clue.solving)
    say: The installer was killed, most likely for lack of memory
  - when: pattern in ("killed", "exit-137", "stated", "heavy")
    say: The build most likely ran out of memory
  - when: installer_died
    say: pip ran out of memory
  - The build of `{{ culprit }}` ran out of memory
  - The build ran out of memory
diagnosis:
  - when: clue.solving
    say: Conda holds the whole index of every channel in memory while it solves.
  - when: installer_died
    say: pip can hold a whole download in memory while it writes its cache, and a large wheel may not fit.
  - when: pattern == "msvc"
    say: MSVC could not get more memory. Its 32-bit build runs out of addresses however much is free, and parallel jobs share what there is.
  - when: clue.one_job
    say: Compiling a single file took more memory than the build was allowed.
  - when: pattern == "compiler-killed"
    say: The system killed the compiler, as it does when memory runs out. Builds start several compilers at once, and each can take several GB.
  - Builds start several compilers at once, and each can take several GB.
notes:
  - when: env.container
    say: In a container, its own memory limit counts, not the host's.

remedies:
  - when: build and not installer_died
    goal: {skip_build: true}
    check: {say: The install should now run to its end.}
    examples: ["Collecting grpcio==1.48.0\n  Downloading grpcio-1.48.0.tar.gz (22 MB)\nBuilding wheel for grpcio (setup.py) ... error\nc++: fatal error: Killed signal terminated program cc1plus"]
  - when: installer_died and env.installer in (none, "pip") and not clue.solving
    say: "Turn pip's cache off:"
    set_env: {PIP_NO_CACHE_DIR: 1}
    then: Then install again. If it is killed even so, the machine needs more memory or swap.
  - when: installer_died or clue.solving or clue.one_job or clue.bazel
    say:
      - when: installer_died or clue.solving or clue.one_job
        say: Fewer jobs cannot help here. Add swap, or raise the memory limit (`ulimit -v`, or the container's), and try again.
      - Run Bazel again with `--jobs={{ 1 if clue.two_jobs else 2 }}`. If even one job does not fit, add swap or memory.
    examples: ["$ MAX_JOBS=1 pip install .\nc++: fatal error: Killed signal terminated program cc1plus"]
  - when: pattern == "msvc"
    say: "Use the 64-bit compiler, one job at a time:"
    set_env: {PreferredToolArchitecture: x64, MAX_JOBS: 1, CMAKE_BUILD_PARALLEL_LEVEL: 1}
    then: Then build again, with a 64-bit Python.
  - say: "Compile one file at a time:"
    set_env: {MAX_JOBS: 1, CMAKE_BUILD_PARALLEL_LEVEL: 1, CARGO_BUILD_JOBS: 1}
    then: Then build again, without a `-j` option. If even one job does not fit, add swap or memory.
check:
  - when: installer_died or clue.solving
    say: The install should now run to its end.
  - when: env.os not in ("windows", "macos") and not env.dockerfile
    run: free -h
    say: in a second terminal should show memory available all through the build.
  - say: The build should get past the step where it stopped.
