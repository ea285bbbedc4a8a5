format: 1
title: A shared library that the system should provide is not installed
source: The loaders of glibc, musl and macOS, and the packages that open libraries themselves
explains: [extension-not-loaded, extension-not-built, module-not-installed]

patterns:
  - id: known
    regex: &loader >-
      (?P<library>\blib[\w+.-]{1,60}?\.so(\.\d+)*)'?:? (can(not|.t) open shared|无法打开共享|невозможно открыть раздел|Kann die Shared-Object|ne peut ouvrir le fichier|no se
      puede abrir el (archivo|fichero))|Error loading shared library (?P<library>lib[\w+.-]{1,60}?\.so(\.\d+)*)|Library not
      loaded:? '(\S{0,200}/)?(?P<library>lib[\w+.-]{1,60}\.dylib)
    unless: &harmless cannot be preloaded|NCCL INFO|NET/Plugin|MESA-LOADER|dso_loader|mca_base_component
    when: row and not row.probed
    confidence: high
    examples:
      - "ImportError: libGL.so.1: cannot open shared object file: No such file or directory"
      - "./server: error while loading shared libraries: libgomp.so.1: cannot open shared object file: No such file or directory"
      - "OSError: dlopen(/Users/dev/env/lib/python3.11/site-packages/lightgbm/lib/lib_lightgbm.dylib, 0x0006): Library not loaded: @rpath/libomp.dylib"
      - "ImportError: Error loading shared library libstdc++.so.6: No such file or directory (needed by /app/acme.so)"
    counterexamples:
      - "ImportError: libcudnn.so.8: cannot open shared object file: No such file or directory"
      - "ERROR: ld.so: object 'libgomp.so.1' from LD_PRELOAD cannot be preloaded (cannot open shared object file): ignored."

  # Packages try several versions of these in turn, and go on without them.
  - id: probed
    regex: *loader
    unless: *harmless
    when: row.probed and not clue.probe_succeeded
    consequence: true
    counts: subject
    examples: ["OSError: libavutil.so.58: cannot open shared object file: No such file or directory"]
    counterexamples: ["OSError: libavutil.so.58: cannot open shared object file: No such file or directory\nSuccessfully loaded FFmpeg4"]

  # A library without a version in its name is usually the package's own.
  - id: unlisted
    regex: *loader
    unless: *harmless
    when: >
      not row and not (library | lookup(data.not_the_systems))
      and (library is like('\\.so\\.\\d|\\.\\d+\\.dylib') or (library ~ ".0") | lookup(facts.libraries.libraries) or library | lookup(data.general)
      or line is like('while loading shared libraries|loaded: .?/(usr/local|opt/homebrew|opt/local)/'))
      and not (culprit and culprit.lower() in library.lower())
    counts: subject
    priority: -2
    examples:
      - "ImportError: libffi.so.6: cannot open shared object file: No such file or directory"
      - "ImportError: libpython3.8.so.1.0: cannot open shared object file: No such file or directory"
      - "Library not loaded: /opt/homebrew/opt/icu4c/lib/libicuuc.72.dylib"
    counterexamples:
      - "ImportError: libcublas.so.11: cannot open shared object file: No such file or directory"
      - "OSError: libacme_kernels.so: cannot open shared object file: No such file or directory"

  - id: retold
    regex: >-
      (?P<library>\blib[\w+.-]{1,60}?\.so(\.\d+)*)' (is )?(not found|missing)|(cannot|can.t|could not) find
      '(?P<library>lib[\w+.-]{1,60}?\.so(\.\d+)+)|(missing|ImportError:?) '(?P<library>lib[\w+.-]{1,60}?\.so(\.\d+)*)(?![\w.]|:? ?\w)
    literals: [so not found, 1 not found, so is not found, 1 is not found, so missing, 1 missing, so is missing, 1 is missing, missing lib,
      'ImportError: lib', ImportError lib, cannot find lib, cant find lib, could not find lib]
    unless: needed by|\bld(\.\w+)?[:]
    when: row and not row.probed
    counts: subject
    priority: -1
    examples: [{title: "libGL.so.1 not found in the Docker image"}]
    counterexamples: ["ld: warning: libgomp.so.1, needed by libacme.so, not found (try using -rpath or -rpath-link)"]

  - id: searched
    regex: >-
      (?P<library>PortAudio|sndfile|libpq|MagickWand)( shared)? library not found|failed to find (?P<library>libmagic)|Unable to (find|locate|load)
      (?P<library>zbar|dmtx|turbojpeg|OpenGL|EGL|OSMesa)( shared)? library|no library called "(?P<library>cairo)|cannot load library
      '(?P<library>(lib)?(gobject|pango|cairo|sndfile|vips))|Could not (find|load) (lib )?(?P<library>geos_c|libspatialindex_c)|Could not find the
      (?P<library>GDAL) library|Failed to ini?tialize (?P<library>FFmpeg) extension\. Tried|Library
      "(?P<library>GLU?|EGL)" not found|(?P<library>enchant)' C library was not found|(?P<library>espeak) not installed on your system|Couldn.t
      (locate|find the) (?P<library>OpenSlide|FluidSynth)
    when: env.os != "windows" or library == "libmagic"
    counts: subject
    examples: ["OSError: PortAudio library not found", "ImportError: failed to find libmagic.  Check your installation"]
    counterexamples: ["OSError: PortAudio error: Invalid device"]

  # XGBoost's hint, where the loader's error that follows it was cut off.
  - id: hinted
    regex: libxgboost\.dylib\) could not be loaded
    when: not clue.loader_error
    consequence: true
    examples: ["XGBoost Library (libxgboost.dylib) could not be loaded.\nLikely causes:\n* OpenMP runtime is not installed\n- libomp.dylib for Mac OSX"]
    counterexamples: ["XGBoost Library (libxgboost.dylib) could not be loaded.\n- libomp.dylib for Mac OSX\nError message(s): ['dlopen(libxgboost.dylib, 6): no suitable image']"]

  - id: qt-plugin
    regex: (?P<library>libxcb-cursor)0 is needed to load|Could not load the Qt platform plugin "(?P<library>xcb)" in "" even though
    when: not clue.no_display
    counts: subject
    examples: ['qt.qpa.plugin: Could not load the Qt platform plugin "xcb" in "" even though it was found.']
    counterexamples:
      - |
        qt.qpa.xcb: could not connect to display
        qt.qpa.plugin: Could not load the Qt platform plugin "xcb" in "" even though it was found.

clues:
  loader_error: Error message\(s\):? \[
  no_display: could not connect to display
  probe_succeeded: Successfully loaded FFmpeg

data:
  not_the_systems:
    ? >-
      libcu[!rp]* libcurand* libcupti* libnv* libnccl* libnpp* libtorch* libc10* libcaffe2* libshm* libtensorflow* libonnxruntime*
      libhip* libroc* libamd* libhsa* librccl* libmiopen* libggml* libllama* libmtmd* libwhisper* libarrow* libtriton* libpaddle* libmyelin*
      libc.musl* libtensorrt* libnccom*
    : true
  general:
    libhdf5* libiomp5* libmkl* libboost* libopencv* libssl* libcrypto* libjpeg* libtiff* libblas* liblapack* libespeak* libgdal* libQt* libSDL*: true

let:
  library: library or ("libomp.dylib" if pattern == "hinted")
  row: library | lookup(facts.libraries.libraries)
  name: package.module if package and culprit else culprit

verdict:
  - {when: pattern == "hinted", say: "This system most likely lacks {{ row.what }}"}
  - when: row and pattern != "qt-plugin" and not (culprit and culprit.lower() in library.lower())
    say: "`{{ name }}` needs {{ row.what }}, which is missing from this system"
  - when: pattern == "qt-plugin"
    say: Libraries that Qt needs on X11 are missing from this system
  - This system lacks {{ row.what }}
  - The loader cannot find `{{ library }}`

diagnosis:
  - when: pattern == "qt-plugin"
    say: Qt found its `xcb` plugin and could not load it. The wheels leave its X11 libraries to the system.
  - when: pattern == "searched"
    say: The Python package only wraps that library, and does not bring it along.
  - when: pattern == "probed"
    say: It could not load `{{ library }}`, which has to come from the system, in a version that the package supports.
  - when: row
    say: "`{{ library }}` has to come from the operating system{{ ', and slim images leave it out' if env.container else '' }}."
  - when: library is like("^libpython")
    say: The binary links against Python's shared library, which is not installed or not on the loader's path.
  - The binary needs a file of exactly that name. It is not installed, or lies outside the loader's path.

remedies:
  - when: library == "libmagic" and env.os == "windows"
    goal: {replace: {requirement: python-magic-bin, remove: python-magic}}
    examples: ["File \"C:\\env\\Lib\\site-packages\\magic\\loader.py\", line 49, in load_lib\nImportError: failed to find libmagic.  Check your installation"]
  - when: library is like("^lib(ssl|crypto)[.]so[.]1")
    say: Current distributions have OpenSSL 3, and no package of this older version. Upgrade the package that fails to a release that does not need it, or compile it on this machine.
    examples: ["ImportError: libssl.so.1.1: cannot open shared object file: No such file or directory"]
  - when: row
    goal: {provide_system: {packages: row, prefer_conda: row.what == "FFmpeg" and env.conda}}
    then:
      - when: culprit == "cv2" and row.what in ("OpenGL", "GLib", "X11")
        say: If you cannot install system packages and open no windows, use `opencv-python-headless` in place of `opencv-python`.
      - when: row.what == "FFmpeg" and not env.conda
        say: If FFmpeg is already installed, it is a static build or another major version than the package supports.
  - when: library is like("^libpython") and env.conda and env.os != "macos"
    say: "Put the environment's libraries on the loader's path:"
    set_env: {LD_LIBRARY_PATH: "$CONDA_PREFIX/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"}
    examples:
      - |
        File "/opt/conda/envs/rl/lib/python3.8/site-packages/gym/__init__.py", line 4, in <module>
        ImportError: libpython3.8.so.1.0: cannot open shared object file: No such file or directory
  - say:
      - {when: library is like("^libpython"), say: "Use a Python of that version that was built with `--enable-shared`, and add its `lib` folder to the loader's path."}
      - Install {{ row.what }} with your system's package manager.
      - >
        Install the {{ "Homebrew formula" if env.os == "macos" else "system package" }} that holds this file{{ "" if env.os == "macos"
        else ", or add its folder to `LD_LIBRARY_PATH` if you have it already" }}.
        If your system only offers another version, rebuild the package that fails, so that it links against that one.

check:
  - when: culprit == "cv2"
    run: python -c "import cv2"
