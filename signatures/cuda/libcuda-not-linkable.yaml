format: 1
title: The build cannot find libcuda.so to link with
source: >-
  Triton's libcuda_dirs in 2.1, 2.2 and later; runs with a stand-in driver library; linkers' and CMake's messages, and
  Colab's folder, as users quote them
explains: [dev-headers-missing, compiler-missing, extension-not-loaded]

patterns:
  - id: triton
    regex: libcuda\.so cannot (be )?found|AssertionError:? .{0,12}cuda\.so (is )?not found
    literals: [libcuda.so cannot, cuda.so not found, cuda.so is not found]
    confidence: high
    examples: ["AssertionError: libcuda.so cannot found!"]
    counterexamples: ["ImportError: libcuda.so.1: cannot open shared object file: No such file or directory"]

  - id: linker
    regex: >-
      (cannot find|unable to find library|找不到) -l(?P<stem>cuda|nvidia-ml)(?![\w-])|library not found: (?P<stem>cuda)\b|skipping
      incompatible \S+ when searching for -l(?P<stem>cuda)\b
    literals: [find -lcuda, library -lcuda, 找不到 -lcuda, for -lcuda, lnvidia-ml, "found: cuda"]
    confidence: high
    priority: 5
    examples: ["/usr/bin/ld: cannot find -lcuda: No such file or directory", "ld.lld: error: unable to find library -lcuda"]
    counterexamples: ["/usr/bin/ld: cannot find -lcudart: No such file or directory"]

  - id: retold
    regex: \bonly( (provides?|ships?|has|have|contains?))? 'libcuda\.so\.1|libcuda\.so' (symlink|link) (is )?(missing|not (found|created))
    when: clue.links_with_it
    counts: subject
    consequence: true
    examples: ["The launcher is linked with -lcuda, and that fails because the image has only libcuda.so.1."]
    counterexamples: ["The container needs only libcuda.so.1 from the host."]

  - id: stub
    regex: >-
      libcuda\.so\.1, needed by .{1,200} not found|CUDA_(CUDA|cuda_driver|DRIVER)_LIB(RARY)?(-NOTFOUND| \(ADVANCED\))|links to:?
      (target )?'CUDA::cuda_driver' but the target was not found
    confidence: high
    explains: [driver-missing]
    examples: ["/usr/bin/ld: warning: libcuda.so.1, needed by bin/libops.so, not found (try using -rpath or -rpath-link)\nops.o: undefined reference to `cuMemCreate'"]
    counterexamples: ["/usr/bin/ld: warning: libgomp.so.1, needed by bin/libops.so, not found"]

  - id: driver-symbol
    regex: undefined reference to 'cu(Init|MemCreate|MemMap|DeviceGet|GetErrorString|ModuleLoad|LaunchKernel|CtxGet|MemAddress|TensorMap)\w*
    examples: ["ops.cu:(.text+0x1a): undefined reference to `cuMemCreate'"]
    counterexamples: ["ops.cu:(.text+0x1a): undefined reference to `cudaMalloc'"]

clues:
  triton: triton|inductor
  kaggle: kaggle
  links_with_it: -lcuda\b
  only_versioned: {regex: Possible files are located, within: 2}

let:
  # Asks the loader itself, so it holds for the cache, LD_LIBRARY_PATH and containers alike.
  driver_file: >
    "$(LD_PRELOAD=libnvidia-ml.so.1 grep -om1 '/.*libnvidia-ml.so.*' /proc/self/maps)" if stem == "nvidia-ml"
    else "$(LD_PRELOAD=libcuda.so.1 grep -om1 '/.*libcuda.so.*' /proc/self/maps)"
  colab: env.colab and not clue.kaggle
  link_name: '"libnvidia-ml.so" if stem == "nvidia-ml" else "libcuda.so"'

verdict:
  - {when: pattern == "triton" and colab, say: "Triton cannot find the GPU driver's library on Colab"}
  - {when: pattern == "triton", say: "Triton cannot find the GPU driver's library to link with"}
  - "The linker cannot find `{{ link_name }}`"
diagnosis:
  - when: pattern == "triton" and colab
    say: >
      Triton, which compiles GPU kernels for `torch.compile` and others, looks for `libcuda.so` in the linker's cache.
      Colab keeps the driver in `/usr/lib64-nvidia`, which that cache does not list.
  - {when: pattern == "triton", say: "It looks for `libcuda.so` in the linker's cache, and the driver's folder is not listed there or has no file of that name."}
  - {when: env.dockerfile, say: "The driver is not there while an image is built, so the build has to link with the toolkit's stub."}
  - Programs load the driver as `{{ link_name }}.1`, but linking needs the plain name, in a folder that the linker searches.
notes:
  - when: pattern == "triton" and colab and env.torch | minor == "2.1"
    say: This affects your torch `{{ env.torch }}`, and is fixed in torch 2.2.

remedies:
  - when: colab and pattern == "triton"
    say: "Add that folder to the cache, in a cell before the one that fails:"
    run: ldconfig /usr/lib64-nvidia
    then: Repeat it in each new runtime. `!export LD_LIBRARY_PATH=…` does not help, because it does not outlive its cell.
    check: {run: ldconfig -p | grep libcuda.so, say: should list the library.}
    examples: ["On Google Colab:\nAssertionError: libcuda.so cannot found!"]
  - when: pattern in ("stub", "driver-symbol") or (pattern == "linker" and (env.dockerfile or env.notebook))
    say: "Link with the toolkit's stub of the driver, in a fresh build folder:"
    set_env: {LDFLAGS: "-L/usr/local/cuda/lib64/stubs -lcuda", LIBRARY_PATH: /usr/local/cuda/lib64/stubs, CMAKE_LIBRARY_PATH: /usr/local/cuda/lib64/stubs}
    then: Keep that folder off `LD_LIBRARY_PATH`, because the stub cannot run anything.
    check: &again {say: Run the command that failed again.}
  - when: pattern == "triton" and clue.only_versioned
    say: "Give the driver's `libcuda.so.1` that name as well:"
    run: sudo find /usr -name libcuda.so.1 -not -path '*/stubs/*' -execdir ln -s libcuda.so.1 libcuda.so ';'
    check: *again
    examples: ["AssertionError: libcuda.so cannot found!\nPossible files are located at ['/lib/x86_64-linux-gnu/libcuda.so.1']."]
  - when: pattern == "triton"
    say: "Add the driver's folder to the cache:"
    run: sudo ldconfig $(find /usr -name libcuda.so.1 -not -path '*/stubs/*' -not -path '*/compat/*' -printf '%h ')
    check: {run: /sbin/ldconfig -p | grep libcuda.so, say: should list the library.}
  - say: "Make a link of that name, and show the linker its folder:"
    run:
      - mkdir -p ~/.local/lib/nvidia-link
      - ln -sf "{{ driver_file }}" ~/.local/lib/nvidia-link/{{ link_name }}
    set_env: {LIBRARY_PATH: "$HOME/.local/lib/nvidia-link:$LIBRARY_PATH"}
    then:
      - when: not clue.triton and not env.driver
        say: On a build machine without a driver, put the toolkit's `lib64/stubs` folder in `LIBRARY_PATH` instead.
    check: *again
