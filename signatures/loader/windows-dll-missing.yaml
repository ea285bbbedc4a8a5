format: 1
title: Windows cannot load a DLL that the module needs
source: >
  The messages of CPython, ctypes, torch and TensorFlow; pytorch/pytorch#131662 for fbgemm.dll and pytorch/pytorch#166628
  for the order of Qt and torch
explains: [extension-not-loaded, extension-not-built, module-not-installed]

patterns:
  - id: import
    regex: DLL load failed( while importing ((?P<culprit>[a-z]\w*_cuda)\b|(?P<module>\w+)))?
    when: not clue.other_reason
    # The file was found, and something else stopped it.
    unless: &other_reason >-
      %1 ?(is not|不是)|Win32\b(?!\.)|paging file|页面文件|подкачки|access is denied|拒绝访问|control policy|blocked|too long|太长|virus|not enough memory
    examples:
      - "ImportError: DLL load failed while importing _core: The specified module could not be found."
      - "ImportError: DLL load failed: Das angegebene Modul wurde nicht gefunden."
      - "ImportError: DLL load failed: The operating system cannot run %1."
    counterexamples: ["ImportError: DLL load failed while importing _ufuncs: The paging file is too small for this operation to complete."]

  - id: code
    regex: >-
      (Win|\[)Error (?P<code>126|127|182|1114)\b(.{0,200}?Error loading "(\S{0,300}|.{0,300}?)[\\/](?P<library>[\w.-]+\.dll))?|Error loading
      "(.{0,300}?[\\/]|\.{3})?(?P<library>\w[\w.-]*\.dll)" or one of its dependencies|LoadLibrary failed with error (?P<code>126)|\.dll\W{0,3}error 0x7e\b
    unless: WinError (1455|193|5|8|206|225|4551)\b|paging file|providers_(cuda|tensorrt)
    priority: 1
    examples:
      - 'OSError: [WinError 126] The specified module could not be found. Error loading "C:\env\Lib\site-packages\torch\lib\fbgemm.dll" or one of its dependencies.'
      - 'OSError: [WinError 1114] A dynamic link library (DLL) initialization routine failed. Error loading "C:\env\Lib\site-packages\torch\lib\c10.dll" or one of its dependencies.'
    counterexamples:
      - 'OSError: [WinError 1455] The paging file is too small for this operation to complete. Error loading "C:\env\Lib\site-packages\torch\lib\shm.dll" or one of its dependencies.'

  - id: ctypes
    regex: Could not find module '(.{0,300}?[\\/])?(?P<library>[\w.+-]+)' \(or one of its dependencies\)
    when: not (library is like('^(cu(?!rl)|nv|amdhip|zlibwapi)'))
    examples:
      - "FileNotFoundError: Could not find module 'C:\\env\\Lib\\site-packages\\pyzbar\\libzbar-64.dll' (or one of its dependencies). Try using the full path with constructor syntax."
    counterexamples: ["FileNotFoundError: Could not find module 'nvcuda.dll' (or one of its dependencies)."]

  - id: runtime
    regex: >-
      (?P<library>(msvcp|vcruntime|vcomp|concrt)140\w*\.dll|api-ms-win-crt[\w-]+\.dll)' ((was|is) )?(not found|missing|could not be found)|(Could not find the
      DLL\(s\)|missing|找不到|丢失) ?'(?P<library>(msvcp|vcruntime|vcomp|concrt)140\w*\.dll)|Visual C\+\+ Redistributable is not installed
    confidence: high
    priority: 2
    examples:
      - "ImportError: Could not find the DLL(s) 'msvcp140_1.dll'. TensorFlow requires that these DLLs be installed in a directory that is named in your %PATH%"
      - "The code execution cannot proceed because VCRUNTIME140_1.dll was not found."
    counterexamples: ["Copying vcruntime140.dll to dist"]

  - id: dialog
    regex: >-
      cannot proceed because (?P<library>[\w.+-]+\.dll) was not found|start because (?P<library>[\w.+-]+\.dll) is
      missing|0xc0000135|(code|status|error|exited|returned)\W{0,4}(3221225781|1073741515)\b
    literals: [cannot proceed because, start because, '0xc0000135', code 3221225781, 'code: 3221225781', status 3221225781, 'status: 3221225781',
      error 3221225781, 'error: 3221225781', exited 3221225781, 'exited: 3221225781', returned 3221225781, 'returned: 3221225781']
    when: not (library is like('^(cu(?!rl)|nv|amdhip|hip|zlibwapi)'))
    counts: subject
    priority: -1
    examples: ["Process finished with exit code -1073741515 (0xC0000135)", "Command 'tool.exe' returned non-zero exit status 3221225781."]
    counterexamples: ["The code execution cannot proceed because cudart64_12.dll was not found."]

  - id: retold
    regex: (?P<library>\b[\w.+-]{1,60}\.dll)' (is |was )?(missing|not found)|Failed to load shared library '\S{0,300}[\\/](?P<library>[\w.+-]+\.dll)'(?![:'"`])
    literals: [failed to load shared library, dll missing, dll is missing, dll was missing, dll not found, dll is not found, dll was not found]
    unless: Exception|warning
    when: library is not like('^(cu(?!rl)|nv|amdhip|hip|zlibwapi|libbitsandbytes|python\\d)')
    counts: subject
    consequence: true
    priority: -2
    examples: [{title: libomp140.x86_64.dll is missing}]
    counterexamples: [{title: cudnn64_8.dll not found}]

clues:
  other_reason: DLL load failed.{0,80}(paging file|页面文件|valid Win32|有效的 ?Win32)
  initialisation: {regex: '1114|initiali[sz]ation routine|初始化|初期化|초기화|инициализации|Initialisierungsroutine', within: 1}
  other_version: {regex: 'WinError (127|182)|specified procedure|cannot run %1|找不到指定的程序|указанная процедура', within: 1}
  torch: \b(py)?torch\b
  qt: \bPyQt[56]|\bPySide[26]
  has_runtime: (already|have|re-?)\W?installed .{0,40}(redist|visual c\+\+)|redist\w*.{0,20} (is|are) (already )?installed
  # A program that needs the runtime has run here.
  runtime_worked: 'PyTorch version: \d|Is CUDA available: (True|False)|\bHost[xX](86|64)\\x64\\(cl|link)\.exe|Total VRAM \d+ MB'

data:
  # By whose DLL it is.
  by_owner:
    torch: >-
      Upgrade torch to 2.4.1 or later, from the index that you installed it from. If your torch is not 2.4.0, keep it and install
      the current Visual C++ runtime instead.
    conda: Start Python from an Anaconda Prompt after `conda activate`, so that the environment's `Library\bin` is searched.
    channels: >-
      In a conda environment that is usually a library such as MKL or `intel-openmp` from another channel than the
      package's. Make a new environment with all packages from one channel, and run Python after `conda activate`.
    python: Repair or reinstall Python, and make a new environment with it.
    pywin32: >-
      Move away the copies of `pywintypes3*.dll` and `pythoncom3*.dll` that older installs left outside this Python's
      `site-packages`, as [pywin32's guide](https://github.com/mhammond/pywin32#troubleshooting) describes.
    other: >-
      Install the program or library that this DLL belongs to. From Python 3.8 on, `PATH` is not searched for it, so pass its
      folder to `os.add_dll_directory` before the import.

let:
  name: package.module if package and culprit else culprit
  needs_torch: culprit and package.uses_torch and not (line is like("torch.lib"))
  # How projects name the modules that they compile against torch.
  gpu_extension: not needs_torch and (module or culprit) is like("_cuda$|_kernels?$|^_(ext|fused|qattn\\w*)$") and not clue.initialisation
  lacks_libomp: >
    (library == "fbgemm.dll" or library == "libomp140.x86_64.dll" and clue.torch) and (not code or code == "126")
    and (not env.torch or env.torch | version in ("2.4", "2.4.0"))
  in_the_standard_library: module in ("_ssl", "_sqlite3", "_ctypes", "_lzma", "_bz2", "pyexpat", "_hashlib")
  pywin32: module is like("^(win32[a-z]+|_win32sysloader|pywintypes|pythoncom)$")
  is_loose: pattern in ("ctypes", "dialog", "retold") and library and not (line is like("-packages"))
  # conda installs the runtime with its Python. An old one still fails to start, or lacks a function.
  not_the_runtime: >
    pattern != "runtime" and not clue.initialisation and not clue.other_version
    and (clue.runtime_worked or env.conda or pattern == "ctypes" and not package)
  owner: >
    "torch" if lacks_libomp else ("conda" if env.conda else "python") if in_the_standard_library
    else "pywin32" if pywin32 else "other" if is_loose
    else "channels" if clue.other_version and env.conda and not clue.has_runtime else none

verdict:
  - {when: pattern == "runtime", say: Microsoft's Visual C++ runtime is not installed}
  - when: clue.initialisation
    say: A DLL that `{{ name }}` needs fails to start
  - {when: clue.initialisation, say: A DLL that the module needs fails to start}
  - when: pattern == "import"
    say: Windows cannot load a DLL that `{{ name }}` needs
  - Windows cannot load `{{ library }}` or a DLL that it needs

diagnosis:
  - when: pattern == "runtime"
    say: Compiled packages need its DLLs, and neither Windows nor Python brings all of them.
  - when: lacks_libomp
    say: In torch 2.4.0, `fbgemm.dll` needs `libomp140.x86_64.dll`, which that release left out. Do not fetch it from a DLL download site.
  - when: clue.initialisation and clue.qt
    say: The DLL was found, and failed while starting. That is known to happen when Qt is imported first.
  - when: clue.initialisation
    say: The DLL was found, and failed while starting. The usual reason is an outdated Visual C++ runtime.
  - when: needs_torch
    say: "{{ package.name }} links against the DLLs of one torch release and CUDA version, and fails like this beside any other."
  - when: gpu_extension
    say: A module like this one is usually linked against the DLLs of one torch release and CUDA version, and fails beside any other.
  - when: in_the_standard_library
    say: This module is part of Python, and its DLLs are found only when the environment is activated and complete.
  - when: pywin32
    say: This module belongs to pywin32, and most often fails because another copy of pywin32's DLLs is found first.
  - when: is_loose
    say: It is not in a folder that is searched, or something that it needs is absent.
  - when: clue.other_version
    say: A DLL of the right name was found, but in a version that lacks a function. Often that is an old Visual C++ runtime, or another program's copy.
  - when: not_the_runtime or clue.has_runtime
    say: Windows does not say which dependency is absent.
  - Windows does not say which dependency is absent. Most often it is the Visual C++ runtime.

remedies:
  - when: lacks_libomp and env.torch and env.variant
    goal: {require: "torch>=2.4.1"}
    examples:
      - |
        PyTorch version: 2.4.0+cu121
        OSError: [WinError 126] The specified module could not be found. Error loading "C:\env\Lib\site-packages\torch\lib\fbgemm.dll" or one of its dependencies.
  - when: clue.initialisation and clue.qt
    say: Import {{ "`torch`" if line is like("torch") else "the package that fails" }} before PyQt or PySide, at the very top of the program.
    examples:
      - |
        from PyQt6 import QtWidgets
        OSError: [WinError 1114] A dynamic link library (DLL) initialization routine failed. Error loading "C:\env\Lib\site-packages\torch\lib\c10.dll" or one of its dependencies.
  - when: needs_torch and pattern != "runtime" and not clue.initialisation
    goal: {match_torch: {by_variant: true}}
    examples:
      - |
        PyTorch version: 2.4.1+cu121
          File "C:\env\Lib\site-packages\torchaudio\_extension\__init__.py", line 38, in <module>
        ImportError: DLL load failed while importing _torchaudio: The specified module could not be found.
  - when: gpu_extension or (needs_torch and pattern != "runtime" and not clue.initialisation)
    say: "Install the package's build for the torch and CUDA versions that this prints, or compile it against them:"
    run: python -c "import torch; print(torch.__version__, torch.version.cuda)"
    examples: ["ImportError: DLL load failed while importing pointops_cuda: The specified module could not be found."]
  - when: owner
    say: "{{ data.by_owner[owner] }}"
    examples: ["File \"C:\\miniconda3\\envs\\lab\\lib\\site-packages\\torch\\__init__.py\", line 81, in <module>\nImportError: DLL load failed: The operating system cannot run %1."]
  - when: not_the_runtime or clue.has_runtime and pattern != "runtime"
    say: >
      {{ "You have the Visual C++ runtime already, so open" if clue.has_runtime else "Open" }} the `.pyd` or `.dll` that fails in
      [Dependencies](https://github.com/lucasg/Dependencies), which marks the missing file.
    check: false
    examples:
      - "I already installed the Visual C++ Redistributable.\nImportError: DLL load failed while importing _core: The specified module could not be found."
      - "PyTorch version: 2.6.0+cpu\nImportError: DLL load failed while importing _core: The specified module could not be found."
      - "File \"C:\\miniconda3\\envs\\lab\\lib\\site-packages\\acme\\__init__.py\", line 8, in <module>\nImportError: DLL load failed while importing _core: The specified module could not be found."
  - say: "Install the current Visual C++ runtime, then open a new terminal:"
    run: winget install Microsoft.VCRedist.2015+.x64
    then:
      - when: clue.initialisation and culprit and package.cpu_features
        say: If the error stays, check that your processor has {{ package.cpu_features | listing }}, which {{ package.title }}'s builds need.
      - when: pattern != "runtime" and culprit and env.cuda and "cuda" in package.backends
        say: A CUDA build of {{ package.title }} also needs the DLLs of the CUDA version that it was made for, so if the error stays, take its build for CUDA {{ env.cuda }}.
      - when: pattern != "runtime"
        say: If the error stays, [Dependencies](https://github.com/lucasg/Dependencies) shows which DLL the file lacks.
