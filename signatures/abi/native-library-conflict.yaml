format: 1
title: Two versions of one native library meet in this process
source: >
  The messages of the OpenMP runtimes, MKL, Qt, protobuf, HDF5, LLVM and the loaders; pytorch/pytorch#123097 for MKL;
  ContinuumIO/anaconda-issues#13205 for libffi; runs with two OpenMP runtimes and two OpenSSLs
explains: [extension-not-loaded, extension-not-built, module-not-installed, broken-package]

patterns:
  - id: openmp
    regex: >-
      Initializing (?P<second>lib\w+)\.\w+,? but found (?P<first>[\w.]+) already initiali|OMP:? Error #15\b|multiple copies of the OpenMP runtime|lib(iomp5(md)?|omp)\.(dll|dylib|so) already initiali
    confidence: high
    examples: ["OMP: Error #15: Initializing libiomp5md.dll, but found libiomp5md.dll already initialized."]
    counterexamples: ["OMP: Info #276: omp_set_nested routine deprecated"]

  - id: ittnotify
    regex: (undefined symbol|undefined reference to|symbol not found)\W{0,4}iJIT_|iJIT_\w+' (is )?(an )?(undefined|not found|missing)
    confidence: high
    priority: 3
    explains: [extension-not-loaded, extension-not-built, module-not-installed, build-isolation, torch-version-mismatch]
    examples: ["ImportError: /opt/conda/lib/python3.10/site-packages/torch/lib/libtorch_cpu.so: undefined symbol: iJIT_NotifyEvent"]
    counterexamples: ["U iJIT_NotifyEvent"]

  - id: mkl-threading
    regex: MKL_THREADING_LAYER=INTEL is incompatible with libgomp
    counts: subject
    examples: ["Error: mkl-service + Intel(R) MKL: MKL_THREADING_LAYER=INTEL is incompatible with libgomp.so.1 library."]
    counterexamples: ["export MKL_THREADING_LAYER=INTEL"]

  - id: mkl
    regex: MKL FATAL ERROR:? Cannot load \S{0,200}mkl_
    examples: ["Intel MKL FATAL ERROR: Cannot load libmkl_avx2.so or libmkl_def.so."]
    counterexamples: ["Intel MKL ERROR: Parameter 4 was incorrect on entry to DLASCL."]

  - id: version
    regex: >-
      ((?<![\w.+/-])(?P<library>[\w.+/-]++):? )?version \W?(?P<tag>(?-i:[A-Z][A-Za-z\d]*_[\w.]*\w))\W? not (found|defined)|undefined symbol:? \w+,? version (?P<tag>(?-i:[A-Z][A-Za-z\d]*_[\w.]*\w))
    when: not (tag is like('^(GLIBC_(\\d|ABI)|GLIBCXX|CXXABI|GCC_|NVSHMEM|NCCL|CUDA|ROCR|HSA|HIP)'))
    confidence: high
    priority: 1
    examples:
      - "ImportError: /lib64/libcrypto.so.3: version `OPENSSL_3.2.0' not found (required by /opt/conda/lib/python3.12/lib-dynload/_ssl.so)"
      - "ImportError: /lib/x86_64-linux-gnu/libp11-kit.so.0: undefined symbol: ffi_type_pointer, version LIBFFI_BASE_7.0"
      - "ImportError: /lib64/libz.so.1: version `ZLIB_1.2.9' not found (required by /env/lib/libpng16.so.16)"
    counterexamples: ["ImportError: /lib64/libc.so.6: version `GLIBC_2.28' not found"]

  - id: symbol
    regex: (undefined symbol|symbol not found( in flat namespace)?)\W{1,5}(?P<symbol>\w{4,})
    unless: &at_link_time referenced by|\bld(\.lld)?:|lld-link|relocation truncated
    when: symbol.provider in ("mkl", "openmp", "openssl", "libffi", "zlib", "protobuf", "abseil")
    examples:
      - "ImportError: /env/lib/python3.9/site-packages/acme/_core.so: undefined symbol: _ZN6google8protobuf8internal26fixed_address_empty_stringE"
      - "INTEL MKL ERROR: /opt/conda/lib/libmkl_avx2.so: undefined symbol: mkl_sparse_optimize_bsr_trsm_i8."
    counterexamples: ["ld.lld: error: undefined symbol: SSL_new"]

  # One general-purpose library lacks what another of them, or a module of Python's own, expects.
  - id: neighbour
    regex: >-
      (?P<library>\blib(?!cu(?!rl|ps)|nv|nccl|npp|torch|c10|caffe|hip|roc|amd|tensorflow|stdc|python)[\w+-]{1,40}(\.\d+)*\.so\.\d[\d.]*|lib-dynload/[\w.-]{1,60}\.so):? undefined symbol:? (?P<symbol>\w{3,})
    when: symbol.provider is none and line is like('/(usr/)?lib(64)?/|conda|/envs/') and not symbol.name.startswith("_Z")
    examples:
      - "ImportError: /usr/lib/x86_64-linux-gnu/libgdal.so.30: undefined symbol: TIFFReadRGBATileExt"
      - "ImportError: /opt/conda/lib/python3.12/lib-dynload/_sqlite3.cpython-312-x86_64-linux-gnu.so: undefined symbol: sqlite3_deserialize"
    counterexamples: ["ImportError: /usr/local/cuda/lib64/libcusparse.so.12: undefined symbol: __nvJitLinkAddData_12_1"]

  - id: other-copy
    regex: >-
      Expected in:? (<[\w -]{1,40}> )?'\S{0,200}/(?P<library>lib(iconv|jpeg|png|tiff|gif|ssl|crypto|omp|z|sqlite3|curl|xml2|ffi|freetype|glib|hdf5|protobuf|expat|intl|blas|lapack)[\w.-]{0,20}\.dylib)|entry
      point (?P<function>(OPENSSL|SSL|EVP|mkl|omp|_*kmpc)_\w+) could not be located
    explains: [windows-dll-missing, extension-not-loaded]
    examples:
      - "Symbol not found: _iconv\n  Referenced from: /usr/lib/libcups.2.dylib\n  Expected in: /Users/dev/miniconda3/lib/libiconv.2.dylib"
      - "The procedure entry point OPENSSL_sk_new_reserve could not be located in the dynamic link library"
    counterexamples: ["Expected in: /usr/lib/libSystem.B.dylib"]

  - id: qt
    regex: Cannot mix incompatible Qt library|loading two sets of Qt binaries
    confidence: high
    explains: [system-library-missing]
    examples: ["Cannot mix incompatible Qt library (5.15.3) with this library (5.15.2)"]
    counterexamples: ["Using Qt library 5.15.2"]

  - id: opencv-qt
    regex: Could not (load|find) the Qt platform plugin "(xcb|cocoa)" in "\S{0,300}cv2/qt/plugins
    when: not clue.no_display and not clue.no_cursor
    examples: ['qt.qpa.plugin: Could not load the Qt platform plugin "xcb" in "/env/lib/python3.9/site-packages/cv2/qt/plugins" even though it was found.']
    counterexamples:
      - |
        qt.qpa.xcb: could not connect to display
        qt.qpa.plugin: Could not load the Qt platform plugin "xcb" in "/env/lib/python3.9/site-packages/cv2/qt/plugins" even though it was found.

  - id: static-tls
    regex: ((?P<library>[\w.+/-]{1,300}):? )?cannot allocate memory in static TLS|cannot load any more object with static TLS
    examples: ["ImportError: /usr/lib/aarch64-linux-gnu/libgomp.so.1: cannot allocate memory in static TLS block"]
    counterexamples: ["OSError: [Errno 12] Cannot allocate memory"]

  - id: twice
    regex: >-
      (?P<tag>File already exists in database|Invalid file descriptor data passed to EncodedDescriptorDatabase|version [\d.]+ of the Protocol Buffer runtime
      library|(HDF5|libxml2) library version mismatch|CommandLine Error:? Option \S+ registered more than once|libcurl link-time (ssl backends?|version) \(.{1,40}\) (is|do not))
    examples:
      - "[libprotobuf ERROR google/protobuf/descriptor_database.cc:58] File already exists in database: caffe.proto"
      - "Warning! ***HDF5 library version mismatched error***"
      - ": CommandLine Error: Option 'help-list' registered more than once!"
    counterexamples: ["FileExistsError: [Errno 17] File exists: 'database'"]

  # pybind11 keeps one table of types for the whole process.
  - id: bound-twice
    regex: >-
      generic_type:? (type '(?P<bound>\w+)' is already registered|cannot initialize type '(?P<bound>\w+)': an object with that name)
    counts: subject
    consequence: true
    examples: ['ImportError: generic_type: type "StatusCode" is already registered!']
    counterexamples: ['ImportError: generic_type: type "Mesh" referenced unknown base type "Shape"']

  # One of torch's own files lacks another's function, so no extension is to blame.
  - id: inside-torch
    regex: -packages/torch/(lib/lib(torch|c10|shm|caffe2)\w*|_C[\w.-]*)\.so[.\d]*:? undefined symbol:? (?P<symbol>_Z\w{6,})
    when: symbol.provider == "torch"
    confidence: high
    explains: [torch-version-mismatch, cxx11-abi-mismatch, build-variant-mismatch]
    examples: ["ImportError: /env/site-packages/torch/lib/libtorch_python.so: undefined symbol: _ZN3c104cuda9SetDeviceEi"]
    counterexamples: ["ImportError: /env/site-packages/torchvision/_C.so: undefined symbol: _ZN3c104cuda9SetDeviceEi"]

clues:
  no_display: could not connect to display
  no_cursor: libxcb-cursor0 is needed
  preloaded: LD_PRELOAD=\S
  oneapi: /intel/oneapi|intel-oneapi|\boneapi 20\d\d

data:
  names:
    OPENSSL* CURL_OPENSSL* libssl* libcrypto* SSL_* EVP_*: OpenSSL
    LIBFFI*: libffi
    ZLIB*: zlib
    GOMP_* OMP_* openmp libomp*: the OpenMP runtime
    mkl*: MKL
    Qt*: Qt
    GLIBC_PRIVATE: glibc
    protobuf *database* *protocol*: protobuf
    abseil: Abseil
    HDF5*: HDF5
    CommandLine*: LLVM
    libcurl*: libcurl
    LIBTIFF*: libtiff
    GFORTRAN*: libgfortran
    NCURSES*: ncurses
  from_conda:
    ittnotify: {what: the last MKL that has them, conda: mkl=2024.0}
    libffi: {what: "conda-forge's `libffi`, since that of Anaconda's own channel poses as the system's older one", conda: "conda-forge::libffi"}
  # By pattern, where no command is sure.
  advice:
    ittnotify: MKL 2024.0 is the last one with these functions. In a conda environment, ask conda for `mkl=2024.0`. With oneAPI, use the release that your PyTorch build was made for.
    static-tls: Import the package that fails before all others, in a fresh process.
    bound-twice: >-
      In a fresh process, import only the package that fails. If that works, use it and the package that was imported before
      it in separate processes. If not, install it in a new environment.
    inside-torch: >-
      Take any other torch or libtorch folder out of `LD_LIBRARY_PATH`. If there is none, files of an earlier install are left:
      uninstall torch until pip finds no more of it, and install it again.
    twice: >-
      In a new environment, install the packages that use this library from one source (all pip or all conda), so that they agree on
      its version. Until then, import the package that crashes first, or use the two in separate processes.

let:
  what: (tag or function or symbol.provider or (library if pattern == "other-copy" else pattern)) | lookup(data.names)
  opencv: env.version("opencv-python")
  from_the_system: library is like('^/(usr/)?lib')
  # The extension itself lacks the symbol, so it was compiled against another release.
  compiled_against: pattern == "symbol" and line is like('-packages/\\S+\\.so:') and symbol.provider != "mkl"
  from_conda: data.from_conda.get(what if env.conda and pattern != "ittnotify" and not clue.preloaded else pattern)

verdict:
  - {when: pattern == "openmp", say: Two OpenMP runtimes are loaded into one process}
  - {when: pattern == "ittnotify", say: Your MKL is too new for this build of PyTorch}
  - {when: pattern == "mkl-threading", say: MKL's OpenMP runtime clashes with the GNU one that is already loaded}
  - {when: pattern == "opencv-qt", say: OpenCV's bundled Qt clashes with another Qt in this process}
  - {when: pattern == "static-tls", say: A native library is loaded too late to get its thread-local storage}
  - {when: bound, say: "Two compiled modules in this process both define `{{ bound }}`"}
  - {when: pattern == "inside-torch", say: "Libraries of two different PyTorch builds get loaded together"}
  - when: pattern in ("twice", "qt")
    say: Two copies of {{ what }} meet in this process
  - The wrong version of {{ what }} gets loaded
  - The wrong version of a native library gets loaded

diagnosis:
  - when: pattern == "openmp"
    say: Each of two packages brings its own, typically one from conda and one from pip, and the second refuses to start.
  - when: pattern == "ittnotify"
    say: This build uses the `iJIT_` functions, which MKL no longer brings from 2024.1 on.
  - when: pattern == "mkl-threading"
    say: MKL is set to use Intel's threads, and another package has loaded libgomp.
  - when: pattern == "opencv-qt"
    say: Importing `cv2` points Qt at OpenCV's own plugins, which were built for its copy only.
  - when: pattern == "static-tls"
    say: The libraries that were imported before it, often other copies of OpenMP, have used up the space that glibc reserves.
  - when: bound
    say: pybind11 lets a process register a type once. Either two packages bring the same bindings, or one module is loaded twice.
  - when: pattern == "inside-torch"
    say: One of torch's own files needs `{{ symbol.short }}` from another, and the copy that the loader finds first does not have it.
  - when: pattern == "version" and library and from_the_system and env.conda
    say: A library of your conda environment needs `{{ tag }}`, and gets the system's `{{ library }}`, which lacks it.
  - when: pattern == "version"
    say: A binary needs `{{ tag }}`, and the copy that the loader finds first does not have it.
  - when: symbol
    say: A binary needs `{{ symbol.short }}`, and the copy of the library that the loader finds first does not have it.
  - when: pattern in ("twice", "qt")
    say: Two packages each bring or expect their own version, and one process can hold only one.
  - The copy that the loader finds first is not the one that the binary was built with.

remedies:
  - when: pattern == "openmp"
    say: "Install NumPy, PyTorch and the other numerical packages from one source (all pip or all conda) in a new environment. Until then, this lets the program run:"
    set_env: {KMP_DUPLICATE_LIB_OK: "TRUE"}
    then: It only turns the check off. With two runtimes, the program can still crash or compute wrong results.
  - when: pattern == "mkl-threading"
    say: "Make MKL use the GNU runtime too:"
    set_env: {MKL_THREADING_LAYER: GNU}
  - when: from_conda and not clue.oneapi
    goal: {provide_system: {packages: from_conda, prefer_conda: true}}
    check: [{when: pattern == "ittnotify", run: python -c "import torch"}]
  - when: pattern == "opencv-qt"
    goal: {replace: {requirement: "opencv-python-headless{{ '==' ~ opencv if opencv else '' }}", remove: opencv-python}}
    then: That build has no Qt, and so no `cv2.imshow`. If you use `opencv-contrib-python`, swap it for `opencv-contrib-python-headless` instead.
  - when: pattern == "static-tls" and not env.notebook
    say: "Load it when the process starts:"
    set_env: {LD_PRELOAD: "{{ library | path if library is like('^/(usr/)?lib|/(site|dist)-packages/|conda[^/]*/|/envs/') else none }}"}
  - when: pattern in data.advice
    say: "{{ data.advice[pattern] }}"
  - when: compiled_against and culprit and not clue.preloaded
    goal: {build_here: true}
    examples:
      - |
        torch==2.4.1+cu121
        ImportError: /env/lib/python3.11/site-packages/detectron2/_C.so: undefined symbol: _ZN6google8protobuf8internal26fixed_address_empty_stringE
  - when: env.os == "macos" and not compiled_against
    say: &own_copy "Let each binary find the copy that it was built with:"
    set_env: {DYLD_LIBRARY_PATH: null}
    then: &one_source If the error stays, install the packages from one source (all pip or all conda) in a new environment.
  - when: clue.preloaded or not (compiled_against or env.os == "windows" or env.notebook or env.dockerfile or library is like("-packages/"))
    say: *own_copy
    set_env: {LD_LIBRARY_PATH: null, LD_PRELOAD: null}
    then:
      - {when: what == "Qt", say: "If the error stays, upgrade all of your PyQt or PySide packages in one command, so that they are of one release."}
      - when: from_the_system and pattern == "version" and not env.conda
        say: If the error stays, the system's copy is too old for this binary, which then has to be compiled on this machine.
      - *one_source
  - when: what == "Qt" and library is like("-packages/") and line is like("PyQt6/QtWebEngine")
    say: "The two are of different releases."
    goal: {require: {requirements: pyqt6 pyqt6-webengine, newest: true}}
    then: Remove any pins on them from your requirements.
    examples: ["ImportError: /env/lib/python3.13/site-packages/PyQt6/Qt6/lib/libQt6Core.so.6: version `Qt_6.8' not found (required by /env/lib/python3.13/site-packages/PyQt6/QtWebEngineWidgets.abi3.so)"]
  - say:
      - when: what == "Qt" and library is like("-packages/")
        say: Upgrade all of your PyQt or PySide packages in one command, with any pins on them removed, so that they are of one release.
      - >
        In a new environment, install the packages from one source (all pip or all conda), and keep other programs' folders out of
        `{{ "PATH" if env.os == "windows" else "LD_LIBRARY_PATH" }}`.
    examples: ["ImportError: /env/lib/python3.13/site-packages/PyQt6/Qt6/lib/libQt6Core.so.6: version `Qt_6.8' not found (required by /env/lib/python3.13/site-packages/PyQt6/QtCharts.abi3.so)"]
    then:
      - {when: compiled_against, say: Or compile the package against the version that is installed now.}
