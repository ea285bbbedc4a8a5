format: 1
title: The source does not compile against the installed versions
source: >-
  Real builds against Python 3.12; the headers of CPython 3.9 to 3.14, NumPy 2, PyTorch 2.13 and CUDA 13.0; the messages of GCC, Clang,
  MSVC, nvcc and Cython; public reports on cuDNN 8 and torch.utils.ffi
explains: [extension-not-built, extension-not-loaded]

patterns:
  - id: header
    regex: >-
      ((fatal error|致命错误|erreur fatale|schwerwiegender Fehler|фатальная ошибка) ?[:：]|C1083:[^:：\n]{0,60}[:：]|cannot open source file|(can'?t|cannot)
      find) ?'(?P<header>[\w./+-]{1,150}\.(h|hpp|hxx|cuh)\b|Eigen/\w+|google/\w+_hash_\w+)|(?<![\w./+-])(?P<header>[\w./+-]{1,150}\.(h|hpp|cuh))'([:：] ?(No
      such file|没有那个文件)| file not found| not found (when|while|with|during|error|in|on)\b|>?[\s|]{1,40}\^~*\s+(compilation terminated|1 error generated))
    when: removed
    confidence: high
    priority: 3
    examples:
      - "    5 | #include <THC/THC.h>\n      |          ^~~~~~~~~~~\ncompilation terminated."
      - "src/fast.c:33:10: fatal error: longintrepr.h: No such file or directory"
      - "ops.cu:5:10: fatal error: THC/THC.h: No such file or directory"
    counterexamples: ["ops.c:1:10: fatal error: zlib.h: No such file or directory"]

  - id: python-structure
    regex: >-
      \b(?P<name>Py(Long|Frame|Code|Type|Unicode|ASCII|CompactUnicode|Dict)Object|PyThreadState|_PyCFrame|_PyErr_StackItem)'( \{aka [^}\n]{1,40}\})?' has no member|no member
      named '\w+' in '(struct )?(?P<name>_ts|_longobject|_typeobject|_frame|_err_stackitem|_PyCFrame|PyCodeObject)\b|'\w+': is not a member of
      '(?P<name>_ts|_longobject|_typeobject|_frame|_err_stackitem|_PyCFrame|PyCodeObject)\b|(incomplete|undefined) (type|typedef|definition of type)
      '(struct )?(?P<name>PyFrameObject|_frame)\b|'struct (?P<name>_ts|_longobject|_typeobject)' has no member
    literals: [has no member, no member named, is not a member of, incomplete type, undefined type, incomplete definition]
    confidence: high
    examples:
      - "gen.c:17768:53: error: ‘PyLongObject’ {aka ‘struct _longobject’} has no member named ‘ob_digit’"
      - "gen.c(531): error C2039: 'use_tracing': is not a member of '_PyCFrame'"
    counterexamples: ["ops.c:9:3: error: ‘struct options’ has no member named ‘verbose’"]

  - id: name
    regex: >-
      '\b(?P<name>\w{4,60}+)' ((was |is )?not declared|(is )?undefined(?! (ref|sym|behav))|undeclared|has not been declared|does not name a type)|identifier
      '(?P<name>\w{4,60})' is undefined|(use of undeclared identifier|error: (implicit declaration of|call to undeclared) function|too
      (few|many) arguments to function|has no member( named)?|no member named|C3861:|C2065:|C2039:|C2198:) '(\w+ )?(?P<name>\w{4,60})
    when: removed
    confidence: high
    examples:
      - 'ops.cu(40): error: identifier "AT_CHECK" is undefined'
      - "gen.c:901:27: error: too few arguments to function ‘_PyLong_AsByteArray’"
      - "ops.c:12:9: error: ‘PyArray_Descr’ {aka ‘struct _PyArray_Descr’} has no member named ‘elsize’"
    counterexamples: ["ops.cpp:9:3: error: ‘batch_size’ was not declared in this scope"]

  - id: python-macro
    regex: lvalue required as (left operand of assignment|increment operand|decrement operand)[\s\S]{0,200}?(?P<name>Py_(TYPE|SIZE|REFCNT))
    examples: ["ops.c:50:25: error: lvalue required as left operand of assignment\n   50 |     Py_TYPE(&OpsType) = &PyType_Type;"]
    counterexamples: ["ops.c:50:25: error: lvalue required as left operand of assignment\n   50 |     size(a) = 3;"]

  - id: tensor-type
    regex: (cannot convert( argument 1 from)?|conversion (function )?from) 'const at::DeprecatedTypeProperties' to '(const )?c10::ScalarType
    confidence: high
    examples: ['ops.cu(134): error: no suitable conversion function from "const at::DeprecatedTypeProperties" to "c10::ScalarType" exists']
    counterexamples: ["ops.cu:9: warning: ‘at::DeprecatedTypeProperties& at::Tensor::type() const’ is deprecated"]

  - id: torch-ffi
    regex: torch\.utils\.ffi is deprecated
    confidence: high
    explains: [dependency-version-mismatch]
    examples: ["ImportError: torch.utils.ffi is deprecated. Please use cpp extensions instead."]
    counterexamples: ["from torch.utils.ffi import create_extension"]

  - id: standard
    regex: >-
      C\+\+(?P<standard>14|17|20) or later compatible compiler is required to use (PyTorch|ATen)|You need C\+\+(?P<standard>14|17|20) to compile PyTorch
    confidence: high
    examples: ["torch/all.h:4:2: error: #error C++17 or later compatible compiler is required to use PyTorch."]
    counterexamples: ["g++ -std=c++17 -c ops.cpp"]

  - id: torch-api
    regex: >-
      error: '\w+' (is not a member of|in namespace) '(at|c10|torch)(::\w+)*'|error: namespace '(at|c10|torch)(::\w+)*' has no member|no (member|type|template) named
      '\w+' in namespace '(at|c10|torch)\b|error C2039: '\w+': is not a member of '(at|c10|torch)\b|error: '(const )?(class|struct) (at|c10|torch)::[\w:]+' has no
      member|error: class '(at|c10|torch)::[\w:]+' has no member|error: '(at|c10|torch)::[\w:]+' has not been declared|fatal error: '(ATen|c10|torch/csrc|torch/headeronly)/[\w/]+\.(h|cuh)
    # In PyTorch's own tree, such an error is a bug.
    unless: aten/src/|pytorch/(torch|c10)/|cuda_cmake_macros|ATen/ATen\.h|CUDAContext\.h|/hip/
    counts: install
    examples: ["ops.cpp:30:14: error: ‘getDefaultGenerator’ is not a member of ‘at::cuda’\nERROR: Failed building wheel for ops"]
    counterexamples: ["ops.cpp:30:14: error: ‘launch’ is not a member of ‘ops’\nERROR: Failed building wheel for ops"]

  - id: cuda-api
    regex: >-
      error: (?P<name>texture) is not a template|namespace '(?P<name>thrust|cub)' has no member|error: '\w+' is not a member of '(?P<name>thrust|cub)\b
    examples: ["ops.cu(12): error: texture is not a template"]
    counterexamples: ["ops.cu(12): error: buffer is not a template"]

  # A missing include gives the same errors, so the report has to tie the failure to a CUDA release.
  - id: cuda-name
    regex: >-
      error: ((identifier )?'(?P<name>\w{6,60})' (is undefined|was not declared|undeclared)|too (few|many) arguments to function '(?P<name>\w{6,60}))
    when: >
      name is like("^(?-i:cu(da|blas|dnn|fft|sparse|solver)?[A-Z]|CU(BLAS|DNN|FFT|SPARSE|SOLVER)?_)") and not name is like("check|call")
      and clue.cuda_blamed and not removed
    consequence: true
    examples: [{title: Does not build with CUDA 13, body: "ops.cpp:9:5: error: 'cudaThreadExit' was not declared in this scope"}]
    counterexamples: [{title: My kernel does not compile, body: "ops.cpp:9:5: error: 'cudaMalloc' was not declared in this scope"}]

  - id: cython
    regex: >-
      Exception values are incompatible|Cannot assign type .{1,200} except.{1,200} noexcept|Suggest adding 'noexcept' to|undeclared name not builtin: (long|unicode|basestring)\b|'int_t' is not a type
      identifier|Error compiling Cython file|Cython\.Compiler\.Errors\.CompileError
    when: (installing or line is like("\\.pyx:")) and (not line is like("Error compiling|CompileError") or (clue.fetched and not clue.missing_pxd))
    examples: ["Getting requirements to build wheel ... error\nops.pyx:31:20: Cannot assign type 'int (void *) except? -1' to 'callback'. Exception values are incompatible."]
    counterexamples: ["$ python setup.py build_ext\nError compiling Cython file:\nops.pyx:3:4: undeclared name not builtin: cuont"]

  # A published release compiled when it was made. A checkout's error may be the project's own, so that is left alone.
  - id: fetched-source
    regex: >-
      Failed building wheel|Could not build wheels|Failed to (download and )?build\b|did not run successfully|Command errored out|\): Failed|not a problem with poetry
    when: >
      build.first_error is like("\\.(c|cc|cpp|cxx|cu|h|hpp|cuh)(:\\d+(:\\d+)?|\\(\\d+(,\\d+)?\\)) ?: error(?!: #error)")
      and (build.from_index or (build.from_index is none and published and not marker.other_source))
    fallback: true
    priority: 2
    examples:
      - |
        src/av/codec/hwaccel.c:7905:53: error: 'AV_HWDEVICE_TYPE_D3D12VA' undeclared (first use in this function)
        ERROR: Failed building wheel for av
    counterexamples:
      - |
        Processing /home/dev/av
        src/av/codec/hwaccel.c:7905:53: error: 'AV_HWDEVICE_TYPE_D3D12VA' undeclared (first use in this function)
        ERROR: Failed building wheel for av

clues:
  cuda_blamed: \b(build|compil|error|fail)\w* (with|on|against|under) CUDA ?1\d\b
  member: {regex: "(has no member|no member) named '(?P<name>\\w+)", within: 0}
  fetched: pip-install-\w+|sdists-v\d|Downloading \S+\.tar\.gz|Using cached \S+\.tar\.gz
  missing_pxd: \.pxd' not found
  include: /include/python(?P<version>3\.\d+)

data:
  removed:
    longintrepr.h: {by: Python, since: "3.11", before: "3.10"}
    ob_digit _longobject pylongobject _pycframe curexc_* use_tracing recursion_limit wstr wstr_length pyunicode_as_unicode pyunicode_asunicode pyunicode_get_size pyunicode_fromunicode: {by: Python, since: "3.12", before: "3.11"}
    _pylong_asbytearray _pygen_setstopiterationvalue _pydict_setitem_knownhash _pyinterpreterstate_getconfig _pyunicode_fastcopycharacters _pylist_extend _pyeval_setprofile pyeval_callobject* pyobject_as*buffer: {by: Python, since: "3.13", before: "3.12"}
    pyframeobject _frame _err_stackitem _pyerr_stackitem: {by: Python, since: "3.11", before: "3.10"}
    py_type py_size: {by: Python, since: "3.11", before: "3.10"}
    py_refcnt: {by: Python, since: "3.10", before: "3.9"}
    _py* tp_print: {by: Python}
    thc/thc.h thc/thcgeneral.h thc/thcnumerics.cuh thc/thcblas.h thc/thctensor*.h th/th.h thcudacheck thcstate thcstate_* thcceildiv thcudamalloc thcudafree thcudatensor* thcudablas_* thfloattensor*: {by: PyTorch, since: "1.11"}
    at_check: {by: PyTorch, instead: TORCH_CHECK}
    elsize subarray c_metadata: {by: NumPy, since: "2"}
    cudnn_convolution_*_specify_workspace_limit cudnn_convolution_*_prefer_fastest cudnngetconvolution*algorithm: {by: cuDNN, since: "8"}
    cudabindtexture* cudaunbindtexture texturereference: {by: CUDA, since: "12"}
    clockrate memoryclockrate computemode kernelexectimeoutenabled deviceoverlap: {by: CUDA, since: "13"}

let:
  published: build.package | lower | replace("_", "-") in facts.modules.distributions.values() and (not project or package != project)
  removed: >
    (header or name) | lookup(data.removed)
    if not (name is like("^(elsize|subarray|c_metadata|recursion_limit|use_tracing|wstr\\w*|clockRate|computeMode)$") and not line is like("Py|_ts|cudaDeviceProp")) else none
  last_python: removed.before or (clue.member.name | lookup(data.removed)).before
  against: >
    removed.by or ("Python" if pattern in ("python-structure", "python-macro") else "CUDA" if pattern in ("cuda-api", "cuda-name")
    else "Cython" if pattern == "cython" else "PyTorch")
  yours: >
    {"Python": clue.include.version or env.python | minor, "PyTorch": env.torch | minor, "CUDA": env.toolkit}[against]

verdict:
  - when: pattern == "fetched-source"
    say: "This release of {{ build.package }} does not compile with the headers on your machine"
  - when: pattern in ("torch-api", "cuda-api", "cuda-name")
    say: This source was written for another version of {{ against }}{{ " than your " ~ yours if yours else "" }}
  - when: culprit
    say: This release of `{{ culprit }}` is too old for {{ against ~ " " ~ yours if yours else "your " ~ against }}
  - This source is too old for {{ against ~ " " ~ yours if yours else "your " ~ against }}
diagnosis:
  - when: pattern == "fetched-source"
    say: "The installer built it from source, and that source was written for other versions of Python or of the libraries that it uses."
  - when: header and removed.since
    say: It includes `{{ header }}`, which is not there since {{ against }} {{ removed.since }}, so no development package will supply it.
  - when: pattern == "python-structure"
    say: It reaches into the interpreter's internal structures, which have changed since it was written or generated.
  - when: removed.since and not yours is below(removed.since)
    say: It uses `{{ name }}` in a way that {{ against }} {{ removed.since }} and later no longer allow.
  - when: removed
    say: It uses `{{ name }}`, which {{ against }} has removed.
  - when: pattern == "torch-ffi"
    say: It builds its C extension with `torch.utils.ffi`, which PyTorch 1.0 removed.
  - when: pattern == "tensor-type"
    say: It passes `tensor.type()` to the `AT_DISPATCH` macros, which now take only a scalar type.
  - when: pattern == "standard"
    say: Your PyTorch's headers need C++{{ standard }}, and the build asks for an older standard.
  - when: pattern == "cython"
    say: The installer fetches the newest Cython for the build, and that no longer accepts this code.
  - It uses a part of {{ against }}'s C++ interface that your version does not have.

remedies:
  - when: build.from_index or (published and not marker.other_source)
    goal: {use_wheel: {confirmed: 'against not in ("Python", "Cython") and pattern != "fetched-source"'}}
  - when: against == "Python" and yours is above(last_python)
    say: This release needs Python {{ last_python }} or older.
    goal: {use_python: {at_most: last_python}}
    examples: ["Python 3.12\n$ pip install .\nsrc/fast.c:33:10: fatal error: longintrepr.h: No such file or directory"]
  - when: against in ("NumPy", "Cython")
    goal: {build_with: {limits: "{{ 'numpy<2' if against == 'NumPy' else 'cython<3 numpy<2' if line is like('int_t') else 'cython<3' }}"}}
  - when: pattern in ("torch-ffi", "tensor-type", "standard") or removed.by == "PyTorch"
    say:
      - {when: pattern == "torch-ffi", say: "Use a branch or fork of the project that builds with `torch.utils.cpp_extension`. Renaming the import is not enough, and unchanged it needs torch 0.4.1 or older."}
      - {when: pattern == "tensor-type", say: "In the `AT_DISPATCH_…` calls on the lines that the errors name, change `.type()` to `.scalar_type()`, and build again."}
      - In the project's `setup.py` or `CMakeLists.txt`, raise the `-std=c++…` flags or `CMAKE_CXX_STANDARD` to {{ standard }}, and build again. If it sets none, your compiler is too old.
      - Replace `{{ name }}` with `{{ removed.instead }}` in the source, and build again.
      - >
        Use a newer revision of the project if there is one. Otherwise port it: drop the `THC` include, and replace
        `THCudaCheck` with `C10_CUDA_CHECK`, `THCCeilDiv` with `at::ceil_div` (from `ATen/ceil_div.h`), and `THCudaMalloc`
        with `c10::cuda::CUDACachingAllocator::raw_alloc`. Unchanged, it needs torch 1.10 or older.
  - say:
      - {when: pattern == "fetched-source", say: "Use a release of {{ build.package }} that has a wheel for your Python and system, or one that was made for your versions."}
      - {when: not yours is below(removed.since), say: "Use a newer release of the project, or build it with a {{ against }} older than {{ removed.since }}."}
      - Build the release or tag of the project that was made for your {{ against }}{{ " " ~ yours if yours else "" }}, or install the {{ against }} version that this revision asks for.
check: {say: Run the build again; it should get past this error.}
