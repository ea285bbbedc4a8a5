format: 1
title: A compiled extension was built for another PyTorch release than the one installed
source: The symbol index and the release tables; the version checks of xformers, torchvision, DeepSpeed, DGL, Intel's extension and torch.utils.cpp_extension
explains: [extension-not-loaded, torch-library-not-found]

patterns:
  - id: symbol
    regex: (undefined symbol|symbol not found( in flat namespace)?)\W{1,5}(?P<symbol>\w{6,})
    when: >
      symbol.provider == "torch" and not symbol.name.startswith("THP")
      and dating.verdict in ("too-new", "too-old", "gap", "undated")
    confidence: high
    examples:
      - "ImportError: /env/lib/python3.10/site-packages/rope_cuda.cpython-310-x86_64-linux-gnu.so: undefined symbol: _ZN3c104cuda9SetDeviceEi"
      - |
        OSError: /env/lib/python3.11/site-packages/torchvision/_C.so: undefined symbol: _ZN3c104cuda9SetDeviceEi
        PyTorch version: 2.4.1+cu121
    counterexamples:
      - "ImportError: /env/lib/python3.10/site-packages/fbgemm_gpu/fbgemm_gpu_py.so: undefined symbol: _ZN6fbgemm8Float16Ev"
      - "relocation truncated to fit: R_X86_64_PC32 against undefined symbol `_ZN3c104cuda9SetDeviceEi'"
    unless: &at_link_time relocation|referenced by|\bld(\.lld)?:|lld-link

  - id: undated-symbol
    regex: (undefined symbol|symbol not found( in flat namespace)?)\W{1,5}(?P<symbol>\w{6,})
    unless: *at_link_time
    when: >
      symbol.provider == "torch" and not symbol.name.startswith("THP")
      and dating.verdict in ("present", "not-known-yet", "unindexed")
    confidence: medium
    examples:
      - "ImportError: /env/lib/python3.10/site-packages/rope_cuda.so: undefined symbol: _ZN3c1014NeverReleasedEv"
    counterexamples:
      - "ImportError: /env/lib/python3.10/site-packages/rope_cuda.so: undefined symbol: _ZN4rope5applyEv"

  - id: demangled-symbol
    regex: undefined symbol:? '(?P<function>(at|c10|c10d|torch|caffe2)::[\w:~]+)
    unless: *at_link_time
    confidence: medium
    examples: ["ImportError: /env/site-packages/ops/_C.so: undefined symbol: c10::cuda::SetDevice(int)"]
    counterexamples: ["ld.lld: error: undefined symbol: at::Tensor::sizes() const"]

  - id: stated
    regex: (?P<culprit>\w+) was built for:? PyTorch (?P<built_for>\d+\.\d+)\S* with CUDA \w+ \(you have (?P<env_torch>\d+\.\d+[\w.+]*)\)
    when: built_for | minor != env.torch | minor and not (env.variant == "cpu")
    confidence: high
    warning: true
    examples:
      - |
        WARNING[XFORMERS]: xFormers can't load C++/CUDA extensions. xFormers was built for:
            PyTorch 2.3.0+cu121 with CUDA 1201 (you have 2.4.1+cu121)
    counterexamples:
      - |
        WARNING[XFORMERS]: xFormers can't load C++/CUDA extensions. xFormers was built for:
            PyTorch 2.3.0+cu121 with CUDA 1201 (you have 2.3.0+cpu)

  - id: checked
    regex: >-
      PyTorch (and CUDA )?version mismatch! (?P<culprit>DeepSpeed) ops were compiled([\s\S]{0,200}?Install torch
      version=(?P<built_for>\d+\.\d+))?|(?P<intel>Extension for PyTorch)\S? ([\d.]+ )?needs to work with PyTorch
      (?P<built_for>\d+\.\d+)\.\*, but PyTorch (?P<env_torch>\d+\.\d+[\w.+]*) is found
    confidence: high
    counts: subject
    examples:
      - "RuntimeError: PyTorch version mismatch! DeepSpeed ops were compiled and installed with a different version"
      - "ERROR! Intel® Extension for PyTorch* needs to work with PyTorch 2.1.*, but PyTorch 2.2.0+cu121 is found."
    counterexamples: ["RuntimeError: CUDA version mismatch! DeepSpeed ops were compiled and installed with a different version"]

  - id: skipped
    regex: >-
      Skipping import of cpp extensions due to incompatible torch version (?P<env_torch>\d+\.\d+[\w.+]*) for (?P<culprit>torchao)
    warning: true
    examples: ["Skipping import of cpp extensions due to incompatible torch version 2.7.1+cu128 for torchao version 0.15.0"]
    counterexamples:
      - title: Loss is NaN after ten steps
        body: Skipping import of cpp extensions due to incompatible torch version 2.7.1+cu128 for torchao version 0.15.0

  # The loader's error is hidden, but the versions in the report do not pair.
  - id: unpaired
    regex: >-
      '_OpNamespace' ('(?P<operator>\w+)' )?object has no attribute|No such operator (?P<operator>\w+)::|operator
      (?P<operator>\w+)::\w+ does not exist|Could not load this library|Couldn't load custom C\+\+ ops|partially
      initialized module '(?P<operator>torchvision)' has no attribute 'extension'
    when: package.pairs(package_version, env.torch) is false
    confidence: high
    consequence: true
    examples:
      - |
        RuntimeError: operator torchvision::nms does not exist
        [pip3] torch==2.5.1
        [pip3] torchvision==0.18.0
    counterexamples:
      - |
        RuntimeError: operator torchvision::nms does not exist
        [pip3] torch==2.5.1
        [pip3] torchvision==0.20.1

  - id: said
    regex: '(?P<operator>\w+)::\w+ does not exist|No such operator (?P<operator>\w+)::'
    when: package and clue.mismatch_said and package.pairs(package_version, env.torch) is none
    counts: subject
    consequence: true
    priority: 2
    examples: ["The install leaves torch and torchvision mismatched:\nRuntimeError: operator torchvision::nms does not exist"]
    counterexamples: ["RuntimeError: operator torchvision::nms does not exist"]

  # DGL ships one library for each torch release. In its checkout, the library was never built.
  - id: library-for-each-release
    regex: (Cannot|can't) find (?P<culprit>DGL) C\+\+ (graphbolt|sparse) library( at .{0,300}?_pytorch_(?P<sought>\d+\.\d+\.\d+))?
    unless: /python/dgl/
    counts: subject
    examples: ["FileNotFoundError: Cannot find DGL C++ graphbolt library at /env/site-packages/dgl/graphbolt/libgraphbolt_pytorch_2.4.1.so"]
    counterexamples: ["FileNotFoundError: Cannot find DGL C++ graphbolt library at /src/dgl/python/dgl/graphbolt/libgraphbolt_pytorch_2.3.0.so"]

  - id: split-library
    regex: (?P<split>libtorch_cuda_(cu|cpp)\.so):? cannot open shared
    when: env.torch is not below("2.0") and env.variant != "cpu"
    confidence: medium
    priority: 5
    examples:
      - "ImportError: libtorch_cuda_cu.so: cannot open shared object file: No such file or directory\ntorch==2.1.0"
    counterexamples:
      - "ImportError: libtorch_cuda_cu.so: cannot open shared object file: No such file or directory\ntorch==1.12.1+cpu"

  - id: entry-point
    regex: (entry point|程序输入点)\W{0,3}((?P<function>\w+)@[\w@?$]*?(?<=@)(at|c10|torch)@@|(?P<function>aoti_torch_\w+|torch_library_impl))
    confidence: high
    explains: [windows-dll-missing]
    examples:
      - "The procedure entry point ?sizes@TensorImpl@c10@@QEBA?AV?$ArrayRef@_J@2@XZ could not be located in the dynamic link library C:\\env\\Lib\\site-packages\\torchvision\\_C.pyd"
      - "无法定位程序输入点 aoti_torch_abi_version 于动态链接库 C:\\env\\Lib\\site-packages\\torchaudio\\lib\\_torchaudio.pyd 上"
    counterexamples: ["The procedure entry point OPENSSL_sk_new_reserve could not be located in the dynamic link library"]

  - id: windows-procedure
    regex: \[WinError 127\]|DLL load failed( while importing (?P<library>_\w+|(?P<culprit>\w+)))?:? (The specified procedure could not|找不到指定的程序)
    when: >
      package.uses_torch
      and (clue.loads_torch_library or (culprit and (library in package.modules or library in ("_C", "_ext"))))
    confidence: medium
    priority: 5
    explains: [windows-dll-missing]
    examples:
      - |
        File "C:\env\lib\site-packages\torch_sparse\__init__.py", line 19, in <module>
          torch.ops.load_library(spec.origin)
        OSError: [WinError 127] The specified procedure could not be found
      - "ImportError: DLL load failed while importing flash_attn_2_cuda: 找不到指定的程序。"
    counterexamples:
      - |
        File "C:\env\lib\site-packages\cv2\__init__.py", line 5, in <module>
        ImportError: DLL load failed while importing cv2: The specified procedure could not be found.

  # Packages word their own check of torch's version in many ways.
  - id: import-check
    regex: '(?-i:\w(Error|Exception)): \S'
    when: >
      traceback.importing and not traceback.handled and traceback.failed != "torch" and not traceback.wanted_module
      and traceback.message is like("torch\\W{1,3}(version\\W{1,3})?v?\\d") and traceback.message is like("\\bABI\\b|\\b(built|builds?|compiled) (for|with|against)")
      and traceback.message is not like("CUDA")
    fallback: true
    priority: 2
    examples:
      - |
        File "/env/lib/python3.11/site-packages/harmonics/__init__.py", line 63, in <module>
        ImportError: Trying to load harmonics with torch v2.13.0, we found builds for torch v2.6, v2.7; which are not ABI compatible.
    counterexamples:
      - |
        File "/env/lib/python3.11/site-packages/harmonics/__init__.py", line 63, in <module>
        ImportError: harmonics needs torch, which is not installed

clues:
  loads_torch_library: {regex: 'load_library|torch[\\/]_ops\.py', within: 12}
  operator_error: _OpNamespace|No such operator
  mismatch_said: torch(vision|audio)?( versions?)? (are |is )?mismatch|mismatch(ed| between| of) (py)?torch
  isolated_build: Installing build dependencies
  own_build: \b(I|we) (built|compiled|installed) (\S+ ){1,2}from (the )?source
  jit_cache: {regex: '\.cache/torch_extensions/', within: 0}

data:
  # By pattern: projects whose pairing with torch no table of ours holds.
  pairings:
    intel: Install the extension's release with the same number as your torch, if there is one.
    library-for-each-release: >-
      Install the DGL build for your torch, if there is one. Otherwise use exactly one of the torch releases in the names
      of the files `graphbolt/*_pytorch_*` in DGL's folder.
    skipped: Keep your torch, and install the release that [torchao's table](https://github.com/pytorch/ao/issues/2919) pairs with it.

let:
  name: package.module if package else culprit
  in_a_checkout: line is like("(^| )/[a-z][^ ]+[.]so:") and line is not like("-packages|[.]{3}|…")
  own_pairing: data.pairings.get("intel" if intel else pattern)
  names_a_file: line is like("(?<!libtorch\\w*|libc10\\w*)[.](so|pyd|dylib)")
  # The distribution that checks torch's version itself, and the version that it found.
  checker: (traceback.message | extract("\\b(\\w+-torch)\\b") or traceback.failed) if pattern == "import-check" else none
  checked_torch: traceback.message | extract("with torch v?(\\d+[.]\\d+[.]\\d+)") | version if checker else none

verdict:
  - when: dating.verdict == "too-new"
    say: Your torch {{ env.torch | minor }} is too new for this build of `{{ name }}`
  - when: dating.verdict == "too-old"
    say: Your torch {{ env.torch | minor }} is too old for this build of `{{ name }}`
  - when: intel
    say: Intel's extension was built for another PyTorch release than the one installed
  - when: pattern in ("windows-procedure", "said") or dating.verdict in ("present", "not-known-yet", "unindexed")
    say: "`{{ name }}` was most likely built for another PyTorch than the one that loads it"
  - "`{{ name }}` was built for another PyTorch release than the one installed"

diagnosis:
  - when: dating.symbols | length > 1 and dating.verdict in ("too-new", "too-old", "gap", "undated")
    say: >
      It needs `{{ symbol.short }}` and other functions that exist together in torch {{ dating.span }} only.
      {{- " You have `" ~ env.torch ~ "`." if env.torch else "" }}
  - when: dating.verdict == "unindexed" and symbol.name is like("^_Z") and symbol.demangled == symbol.name
    say: It needs a function from PyTorch. The name `{{ symbol.name }}` seems cut short; the whole of it would say which releases have it.
  - when: dating.verdict in ("too-new", "too-old", "gap")
    say: >
      It needs `{{ symbol.short }}`, which exists in torch {{ dating.span }} only.
      You have `{{ env.torch }}`.
  - when: dating.verdict == "undated"
    say: >
      It needs `{{ symbol.short }}`, which exists in torch {{ dating.span }} only.
  - when: dating.verdict == "present"
    say: >
      It needs `{{ symbol.short }}`. The official torch {{ dating.torch_minor }} has that symbol, so the torch that
      gets loaded is another copy or another build.
  - when: dating.verdict == "not-known-yet"
    say: >
      It needs `{{ symbol.short }}` from PyTorch. Your torch `{{ env.torch }}` is newer than our symbol index, so
      which releases have it is not known yet.
  - when: dating.verdict == "unindexed"
    say: >
      It needs `{{ symbol.short }}` from PyTorch, which none of the Linux releases since 1.5 exports in that form.
      That points to a nightly, a source build or an older release.
  - It was built for torch {{ built_for }}, and you have `{{ env.torch }}`.
  - when: pattern == "checked"
    say: Its operators were compiled when it was installed, and it refuses to load them under another torch.
  - when: pattern == "unpaired"
    say: >
      {{ package.name }} {{ package_version }} goes with torch {{ package.torch_for(package_version) }}, and you have
      `{{ env.torch }}`, so its compiled library cannot load.
  - when: pattern == "skipped"
    say: It goes on without its compiled kernels beside torch `{{ env.torch }}`. That matters only if your code uses them.
  - when: pattern == "said"
    say: Its operators are missing because its compiled library did not load, which is what happens beside another torch.
  - when: pattern == "library-for-each-release"
    say: DGL holds one library for each torch release that it was built for, and none for {{ "torch " ~ sought if sought else "yours" }}.
  - It links to `{{ split }}`, which only some CUDA builds of torch 1.x have.
  - It needs PyTorch's `{{ function }}`, which the installed torch does not have in that form.
  - It needs a function that the installed torch's libraries do not have.
notes:
  - when: pattern != "unpaired" and package.pairs(package_version, env.torch) is not true
    say: "{{ package.name }} {{ package_version }} goes with torch {{ package.torch_for(package_version) }}."
  - when: clue.isolated_build and not package
    say: pip compiled it in an isolated environment, which had a torch of its own.
  - when: symbol and clue.operator_error
    say: The missing-operator error follows from that.
  - when: package.optional and package != project
    say: If your own code does not use {{ package.name }}, uninstalling it may be enough, since other libraries import it whenever it is there.

remedies:
  - when: own_pairing
    say: "{{ own_pairing }}"
    then:
      - {when: intel, say: "Otherwise use torch {{ built_for }}."}
  - when: clue.jit_cache
    say: "This binary was compiled on your machine under an earlier torch. Delete the cache, and it is compiled again on the next run:"
    run: {posix: rm -rf ~/.cache/torch_extensions}
    check: {say: Run the command that failed again.}
    examples: ["ImportError: /home/dev/.cache/torch_extensions/py310_cu121/fused/fused.so: undefined symbol: _ZN3c104cuda9SetDeviceEi"]
  - when: package.application and (in_a_checkout or clue.own_build)
    say: >
      Your build used another torch than the one that is installed now. In your checkout, delete the build folder and the
      `.so` files that it made, and build again with `--no-build-isolation`.
    examples: ["I built vllm from source.\nImportError: /env/lib/python3.10/site-packages/vllm/_C.abi3.so: undefined symbol: _ZN3c104cuda9SetDeviceEi"]
  - when: package or culprit or checker or names_a_file
    goal:
      match_torch:
        name: checker or (package.name if package and not packages.by_name(culprit) else culprit)
        version: checked_torch
        source_folder: not checker
    then:
      - when: not package and dating.wheels and dating.verdict != "present"
        say: If you only have it as a wheel, get the one for your torch, or use torch {{ dating.wheels_span | replace(" and ", " or ") }}.
      - {when: not package and not checker, say: "If you only have it as a wheel, get the one that was built for your torch."}
  - say:
      - {when: checker, say: "Keep your torch, and upgrade `{{ checker }}`. If its newest release refuses too, use a torch that the message names."}
      - Install the {{ package.name }} build that was made for your torch release, or compile it against your torch.
      - >
        Find the extension by the file that the whole error names before the symbol. Keep your torch, and install that
        package's build for it, or compile it again with `--no-build-isolation`.
