format: 1
title: A path passed Windows' limit of 260 characters
source: The messages of pip, Git for Windows, Ninja, CMake and MSBuild in public reports; Python's "Using Python on Windows"
explains: [submodules-missing, corrupt-install, permission-denied, dev-headers-missing, module-not-installed]

patterns:
  - id: pip
    regex: (does not have|enable) Windows Long Path support|warnings/enable-long-paths
    confidence: high
    examples: ["HINT: This error might have occurred since this system does not have Windows Long Path support enabled."]
    counterexamples: ["The install takes a long path through the resolver."]

  - id: git
    regex: (unable to (create|stat|unlink)|cannot (create|stat)|could not open) .{1,500}:? File ?name too long
    when: env.os not in ("linux", "macos") and line is like("(?-i:Filename)")
    confidence: high
    examples: ["error: unable to create file library/src/instance/gemm_instance.cpp: Filename too long"]
    counterexamples: ["cp: cannot stat '/home/u/aaaa': File name too long"]

  - id: build
    regex: >-
      Filename longer than 260 characters|exceeds the OS max path limit|fully qualified file name must be less than 260|Cannot open
      compiler generated file: '': Invalid argument|PathTooLongException
    confidence: high
    explains: [compiler-missing]
    examples:
      - "ninja: error: Stat(C:/Users/u/AppData/Local/Temp/pip-install-a/build/flash_api.obj): Filename longer than 260 characters"
      - "ops.cpp : fatal error C1083: Cannot open compiler generated file: '': Invalid argument"
    counterexamples: ["ops.cpp(3): fatal error C1083: Cannot open include file: 'zlib.h': No such file or directory"]

  - id: tracker
    regex: error FTK1011
    explains: [compiler-missing]
    examples: ["FileTracker : error FTK1011: could not create the new file tracking log file"]
    counterexamples: ["TRACKER : error TRK0005: Failed to locate: CL.exe"]

  - id: system
    regex: WinError 206\b|\(os error 206\)|The file ?name or extension is too long|文件名或扩展名太长
    unless: DLL load failed
    counts: install
    examples:
      - "ERROR: Could not install packages due to an OSError: [WinError 206] The filename or extension is too long: 'C:\\\\env\\\\Lib'"
    counterexamples:
      - |
        Traceback (most recent call last):
          File "C:\work\convert.py", line 8, in <module>
        FileNotFoundError: [WinError 206] The filename or extension is too long

  # Windows reports an over-long path as one that does not exist. Doubled backslashes count once.
  - id: measured
    regex: (No such file or directory|cannot find the path specified|could not create):? '(?=[A-Z]:\\|build\\)(?>\\\\|[^'"\s]){250}
    counts: install
    examples:
      - "ERROR: Could not install packages due to an OSError: [Errno 2] No such file or directory: 'C:\\Users\\u\\AppData\\Local\\Packages\\PythonSoftwareFoundation.Python.3.11_qbz5n2kfra8p0\\LocalCache\\local-packages\\Python311\\site-packages\\acme\\include\\external\\third_party\\kernels\\generated\\instances\\attention\\forward\\head_dimension_128\\causal_split_kernel_instance.h'"
    counterexamples: ["ERROR: Could not install packages due to an OSError: [Errno 2] No such file or directory: 'C:\\env\\METADATA'"]

  - id: stated
    regex: \b(paths?|file ?names?) (is |are |length )?too long|\bMAX_PATH\b.{0,20}(limit|exceed)|260[- ]char(acter)?s? (path )?limit
    when: env.os == "windows"
    counts: install
    examples: [{title: "Cannot install on Windows: path too long", body: "It stops while unpacking."}]
    counterexamples: [{title: "Saving a result fails", body: "On Windows the file name is too long for the prompt."}]

let:
  in_build: pattern in ("build", "tracker")

diagnosis:
  - when: pattern == "git"
    say: The repository holds files whose full path is longer, and Git for Windows does not write those unless told to.
  - when: in_build
    say: The build nests its output below the source folder, and the build tools stop at that length.
  - The package holds deeply nested files. Windows refuses paths that long by default, and often reports them as missing.

remedies:
  - when: pattern == "git"
    say: "Allow long paths in Git:"
    run: git config --global core.longpaths true
    then: Then clone or install again.
  - when: in_build and line is like("pip-(install|req-build)|[/\\\\]Temp[/\\\\]")
    say: "Build in a temporary folder with a short name:"
    run: {windows: 'mkdir C:\t'}
    set_env: {TMP: 'C:\t', TEMP: 'C:\t'}
    retry: true
  - when: in_build
    say: Move the source to a folder with a very short path, such as `C:\s`, delete its `build` folder and build there.
  - say: "Turn on long paths, in a terminal opened as administrator:"
    run: reg add HKLM\SYSTEM\CurrentControlSet\Control\FileSystem /v LongPathsEnabled /t REG_DWORD /d 1 /f
    then: >
      Then install again from a new terminal. Without administrator rights, use a virtual environment with a short
      path, such as `C:\v`.
check: {say: The install runs to its end.}
