format: 1
title: The library is too large for the linker
source: Real links with GNU ld, gold and lld; ld64's source; MSVC's messages, as public projects quote them; FBGEMM's build instructions
explains: [missing-pic]

patterns:
  - id: truncated
    regex: relocation truncated to fit|additional relocation overflows omitted|failed to convert GOTPCREL relocation
    confidence: high
    examples:
      - "crti.o: in function `_init': (.init+0xb): relocation truncated to fit: R_X86_64_REX_GOTPCRELX against undefined symbol `__gmon_start__'"
      - "/usr/bin/ld: failed to convert GOTPCREL relocation; relink with --no-relax"
    counterexamples: ["(.text+0x1c): relocation truncated to fit: R_X86_64_PC32 against undefined symbol `helper'\n(.text+0x1c): undefined reference to `helper'"]
    # A symbol that nothing defines has address 0, which is out of reach however small the library is.
    when: not (clue.undefined_reference and line is like("against undefined"))

  - id: out-of-range
    regex: >-
      relocation R_\w+ out of range|relocation overflow(:| in R_)|PC-relative offset overflow in (PLT|GOT)|\.eh_frame_hdr
      entry overflow|overflow in \.eh_frame_hdr|PC offset is too large
    confidence: high
    examples:
      - "ld.lld: error: a.o:(.text+0xe): relocation R_X86_64_PC32 out of range: 3000008798 is not in [-2147483648, 2147483647]"
      - "a.o:a.c:function get: error: relocation overflow: reference to local symbol 3 in a.o"
    counterexamples: ["IndexError: relocation index out of range"]

  - id: other-linkers
    regex: \bLNK1248\b|\bLNK1189\b|ARM64 branch out of range|32-bit RIP relative reference out of range
    confidence: high
    examples: ["LINK : fatal error LNK1248: image size (8A3C1000) exceeds maximum allowable size (80000000)"]
    counterexamples: ["LINK : fatal error LNK1104: cannot open file 'ops.obj'"]

clues:
  undefined_reference: {regex: undefined reference to, within: 6}
  cuda: \.cu\.o\b|\.cudafe1\.|nv_?FatBin|__cuda(Un)?register|torch_cuda|ATen/cuda|\bnvcc\b|TORCH_CUDA_ARCH_LIST
  rocm: \bhipcc\b|hip_fatbin|\.hip\.o\b|GPU_TARGETS|PYTORCH_ROCM_ARCH
  bazel: bazel-out/|\bbazel (build|test)
  compiled_for: \.compute_(?P<arch>\d{2,3})\.cudafe1
  debug: BUILD_TYPE(:STRING)?='Debug|\bDEBUG=1\b|against '\.debug_|\(\.debug_\w+\+

let:
  name: package.module if package else culprit
  own: env.capabilities | join(";") if env.capabilities else none
  other_arch: clue.compiled_for.arch if own and clue.compiled_for.arch not in own.replace(".", "").split(";") else none
  far_calls: line is like("CALL26|JUMP26|branch out of range")

verdict:
  - when: clue.cuda and not clue.debug
    say: "`{{ name }}` is too large to link, because it holds kernels for too many GPU architectures"
  - when: clue.cuda and not clue.debug
    say: The library is too large to link, because it holds kernels for too many GPU architectures
  - "`{{ name }}` is too large to link"
  - The library is too large to link

diagnosis:
  - when: far_calls
    say: On ARM64 a direct call reaches 128 MiB, and this binary's code has outgrown that.
  - when: line is like("LNK1189")
    say: A Windows library can export at most 65,535 symbols, and this one has more.
  - when: (clue.cuda or clue.rocm) and not clue.debug
    say: Each architecture adds a full copy of every kernel, and together they pass the 2 GiB that the linker's 32-bit offsets can span.
  - Its code and static data pass the 2 GiB that the linker's 32-bit offsets can span. Another linker has the same limit.
notes:
  - - when: other_arch
      say: This build includes `compute_{{ other_arch }}`, while your {{ env.gpu }} needs only {{ own }}.
    - when: clue.cuda
      say: Your {{ env.gpu }} needs only {{ own }}.
  - when: line is like("against undefined symbol")
    say: No symbol is missing; the "undefined symbol" in the message is only the first one out of reach.

remedies:
  - when: clue.debug
    say: This is a debug build, which is several times larger. Delete the build folder and build in release mode (`-DCMAKE_BUILD_TYPE=Release`, with `DEBUG` unset).
    examples: ["cmake -DCMAKE_BUILD_TYPE=Debug ..\na.o:(.text+0xe): relocation truncated to fit: R_X86_64_PC32 against `.bss'"]
  - when: clue.cuda and package.rebuild.architectures_flag and env.os != "windows"
    say: "In the same folder, clear the old build and compile for your GPU alone:"
    steps:
      - run: rm -rf build _skbuild
      - set_env: {TORCH_CUDA_ARCH_LIST: "{{ own }}"}
      - run: ['{{ package.rebuild.command }} {{ package.rebuild.architectures_flag }}="{{ own }}"', cd ..]
    examples: ["GPU 0: NVIDIA A100\nBuilding wheel for fbgemm-gpu (setup.py) ... error\nops.cu.o:(.text+0xe): relocation truncated to fit: R_X86_64_PC32 against `.bss'"]
  - when: clue.cuda and package.rebuild and env.capabilities
    say: Your GPU needs only one architecture.
    goal: {build_here: {architectures: env.capabilities}}
    examples: ["GPU 0: NVIDIA H100\nPyTorch version: 2.6.0+cu124\nBuilding wheel for flash-attn (setup.py) ... error\nops.cu.o:(.text+0xe): relocation truncated to fit: R_X86_64_PC32 against `.bss'"]
  - when: clue.cuda or clue.rocm
    goal: {compile_for: {builder: '"rocm" if clue.rocm and not clue.cuda else none'}}
    examples:
      - "ops.cu.o:(.text+0xe): relocation truncated to fit: R_X86_64_PC32 against `.bss'"
      - "ops.hip.o:(.text+0xe): relocation truncated to fit: R_X86_64_PC32 against `.bss'"
  - when: clue.bazel or far_calls or env.arch == "aarch64" or env.os in ("windows", "macos")
    say: Turn off the parts that you do not need, such as tests and other GPUs' architectures, or split the target into several shared libraries.
    examples: ["ld: ARM64 branch out of range (150000000 max is +/-128MB): from _main\nmacOS 14.5"]
  - say: "Compile with the medium code model, which reaches large static data with 64-bit addresses:"
    set_env: {CFLAGS: "-mcmodel=medium $CFLAGS", CXXFLAGS: "-mcmodel=medium $CXXFLAGS"}
    then: Then delete the build folder and build again. If it is the code that is too large, split it into several libraries.

links:
  - {url: "https://docs.pytorch.org/FBGEMM/fbgemm_gpu/development/BuildInstructions.html", title: FBGEMM's build instructions, when: package.name == "fbgemm-gpu"}
