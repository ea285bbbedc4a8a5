format: 1
title: The extension is loaded before PyTorch's own libraries are
source: The loaders' messages, and a run of an extension that is imported before torch
explains: [extension-not-loaded, extension-not-built, module-not-installed, windows-dll-missing]

patterns:
  - id: library
    regex: >-
      (?P<library>\blib(c10|torch|torch_cpu|torch_python|shm)\.so)'?:? (cannot open shared|无法打开共享|not found)|Library not
      loaded:? '\S{0,200}?(?P<library>lib(c10|torch|torch_cpu|torch_python|shm)\.dylib)|\b(?P<library>(c10|torch_cpu|torch_python)\.dll) (was not found|is missing)
    when: not (env.torch is below("1.5") and "cpu" in library)
    confidence: high
    examples:
      - "ImportError: libc10.so: cannot open shared object file: No such file or directory"
      - "ImportError: dlopen(/Users/dev/ops/_C.cpython-311-darwin.so, 0x0002): Library not loaded: @rpath/libc10.dylib"
      - "./demo: error while loading shared libraries: libtorch_cpu.so: cannot open shared object file: No such file or directory"
    counterexamples:
      - "ImportError: libc10_cuda.so: cannot open shared object file: No such file or directory"
      - "libc10.so => not found"

  - id: symbol
    regex: (undefined symbol|symbol not found( in flat namespace)?):? '_?(?P<function>(?-i:THP[A-Z])\w+)
    unless: referenced by|\bld(\.lld)?:|lld-link
    examples: ["ImportError: /env/lib/python3.7/site-packages/rope_cuda.so: undefined symbol: THPVariableClass"]
    counterexamples: ["ld.lld: error: undefined symbol: THPVariableClass"]

clues:
  inside_torch: {regex: 'from torch\._C import', within: 3}

let:
  name: package.module if package and culprit else culprit
  is_program: line is like("error while loading shared|dyld|\\.dll")

verdict:
  - {when: clue.inside_torch, say: torch cannot find one of its own libraries}
  - {when: is_program, say: The program cannot find LibTorch's libraries}
  - "`{{ name }}` is loaded before PyTorch's own libraries are"

diagnosis:
  - when: clue.inside_torch
    say: "`{{ library }}` belongs in torch's `lib` folder, so this copy of torch is incomplete."
  - when: is_program
    say: "`{{ library }}` lies in LibTorch's `lib` folder, where the loader does not look."
  - when: pattern == "symbol"
    say: It needs `{{ function }}` from torch's Python library, which only `import torch` loads.
  - It needs `{{ library }}`, which lies inside the torch package, where the loader does not look. `import torch` loads it.

remedies:
  - when: clue.inside_torch
    goal: {reinstall: '"torch"'}
    then: In a bundled application, include the whole `torch/lib` folder instead.
    examples:
      - |
        PyTorch version: 2.4.1+cu121
            from torch._C import *
        ImportError: libtorch_cpu.so: cannot open shared object file: No such file or directory
  - when: pattern == "library" and ".so" in library and not is_program and not clue.inside_torch
    say: "Put `import torch` before the extension's import. Where you cannot change the code, show the loader that folder instead:"
    set_env:
      LD_LIBRARY_PATH: "$(python -c 'import torch; print(torch.__path__[0])')/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
  - say:
      - {when: clue.inside_torch, say: "Install torch again, from where you got it."}
      - when: is_program
        say: Add that folder to `{{ "PATH" if ".dll" in library else "DYLD_LIBRARY_PATH" if ".dylib" in library else "LD_LIBRARY_PATH" }}`.
      - Put `import torch` before the extension's import. If it is there already, rebuild the extension against the installed torch.
