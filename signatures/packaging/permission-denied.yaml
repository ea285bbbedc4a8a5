format: 1
title: The installer may not write where it installs
source: The messages of pip, uv, conda and setuptools, from their source, public reports and a run in an environment owned by root
explains: [module-not-installed]

patterns:
  - id: pip
    regex: >-
      Could not install packages due to an \w+Error:? .{0,400}?(Errno (1|13|30)\]|WinError (5|32)\]|Permission denied|Access is denied)|Consider
      using the '--user' option or check the permissions
    confidence: high
    examples:
      - "ERROR: Could not install packages due to an OSError: [Errno 13] Permission denied: '/opt/venv/lib/python3.11/site-packages/six.py'"
      - "ERROR: Could not install packages due to an OSError: [WinError 5] Zugriff verweigert: 'C:\\\\env\\\\Lib\\\\site-packages\\\\cv2\\\\cv2.pyd'"
    counterexamples: ["ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device"]

  # pip could not create the script, and then fails to move it aside.
  - id: script
    regex: WinError (2|5|32)\].{0,400}\.exe\.deleteme
    priority: 5
    confidence: high
    examples: ["ERROR: Could not install packages due to an OSError: [WinError 2] The system cannot find the file specified: 'C:\\\\Python311\\\\Scripts\\\\f2py.exe' -> 'C:\\\\Python311\\\\Scripts\\\\f2py.exe.deleteme'"]
    counterexamples: ["FileNotFoundError: [WinError 2] The system cannot find the file specified"]

  - id: conda
    regex: NotWritableError|NoWritable(Pkgs|Envs)DirError|current user does not have write permissions to|CondaIOError:? Missing write permissions
    confidence: high
    examples: ["EnvironmentNotWritableError: The current user does not have write permissions to the target environment."]
    counterexamples: ["EnvironmentLocationNotFound: Not a conda environment: /opt/env"]

  - id: setuptools
    regex: can't create or remove files in install directory|error:? could not (create|delete) '.{1,300}':? (Permission denied|Access is denied|Operation not permitted|Read-only file system)|Cannot update time stamp of directory
    confidence: high
    examples:
      - "error: could not create '/usr/local/lib/python3.10/dist-packages/acme': Permission denied"
      - "error: could not create 'acme.egg-info': Permission denied"
    counterexamples: ["error: could not create 'build/lib/acme': File exists"]

  - id: uv
    regex: failed to (create|remove|rename|open|copy|persist|write|hardlink|initialize cache).{0,500}\(os error (5|13|30|32)\)
    unless: Input/output error|Broken pipe
    counts: install
    confidence: high
    examples:
      - |
        error: Failed to install: six-1.17.0-py2.py3-none-any.whl (six==1.17.0)
          Caused by: failed to create directory `/usr/lib/python3.11/site-packages/six`: Permission denied (os error 13)
    counterexamples: ["Error: failed to open file `model.gguf`: Permission denied (os error 13)"]

  # Only places that an installer writes to: a bare name is a program that could not be started.
  - id: system
    regex: >-
      (Errno (1|13|30)\]|WinError 5\]|Permission denied) ?[^'"\n]{0,40}'.{0,200}?((site|dist)-packages|\.egg-info|\.dist-info|[/\\]pkgs[/\\]|\.cache[/\\]+(pip|uv|pypoetry)|/\.local\b|/usr/(local/)?(lib|share|include|man)|/Library/|Program Files)|file
      (INSTALL )?cannot (copy file|create directory|make directory|set permissions)[\s\S]{0,400}?(Permission denied|administrative privileges)
    unless: /bin/\w+['"]
    counts: install
    examples:
      - |
        Installing collected packages: acme
        OSError: [Errno 13] Permission denied: '/Library/Python/3.9/site-packages/acme'
    counterexamples:
      - |
        Building wheel for acme (pyproject.toml) ... error
        PermissionError: [Errno 13] Permission denied: 'nvcc'
      - |
        Traceback (most recent call last):
          File "download.py", line 3, in <module>
        PermissionError: [Errno 13] Permission denied: '/opt/venv/lib/python3.11/site-packages/acme/weights'

  - id: stated
    regex: >-
      (permission denied|access is denied|permission error)' (error )?(on \w+ )?(when|while|during|on|with) (running )?'(pip3? install|conda
      install|setup\.py install|uv (sync|pip install))
    when: not clue.other_denial
    counts: subject
    consequence: true
    examples: [{title: Permission denied when running pip install, body: I am not root on this machine.}]
    counterexamples: [{title: Permission denied when running pip install, body: "git@code.example: Permission denied (publickey)."}]

clues:
  other_denial: publickey|\[Errno 13\]|git\+ssh
  cache: {regex: '(Permission denied|failed to|path:).{0,200}(\.cache|Caches)[/\\]+(pip|uv|pypoetry)', within: 1}
  conda_cache: {regex: 'NoWritablePkgsDirError|path: .{1,200}[/\\]pkgs[/\\]', within: 2}

let:
  # Windows will not replace a binary that is loaded, and calls that a denial too.
  in_use: >
    line is like("WinError 32|os error 32") or (line is like("WinError 5|os error 5") and line is like("[.](pyd|dll|exe)")
    and line is not like("Program Files|ProgramData"))
  in_source: pattern == "setuptools" and line is like("time stamp|(create|delete) ['](build|src|[a-z0-9_]+[.]egg-info)")

verdict:
  - {when: in_use, say: A running program holds a file that the install has to replace}
  - {when: clue.cache or clue.conda_cache, say: You may not write to the installer's cache}
  - {when: in_source, say: You may not write to the source folder}
  - You may not write to this Python's folders
diagnosis:
  - {when: in_use, say: Windows does not let a file be replaced while a process has it open.}
  - {when: clue.cache or in_source, say: "The folder is read-only or belongs to another user, which an earlier install with `sudo` can cause."}
  - {when: pattern == "script", say: "The file is reported as missing because pip was not allowed to create it in `Scripts`."}
  - They are read-only or belong to another account. Installing as an administrator would only leave more files that you cannot change.

remedies:
  - when: in_use
    say: Close every Python program, notebook kernel and editor that uses this environment, then install again.
    then: [{when: 'line is like("pip[0-9.]*[.]exe")', say: "Start pip as `python -m pip`, so that `pip.exe` is not in use itself."}]
  - when: clue.cache
    say: "Use a cache of your own:"
    set_env: {"PIP_CACHE_DIR": .install-cache/pip, "UV_CACHE_DIR": .install-cache/uv}
    retry: true
    examples: ["$ uv pip install six\nerror: failed to open file `/home/u/.cache/uv/CACHEDIR.TAG`: Permission denied (os error 13)"]
  - when: clue.conda_cache and env.os != "windows"
    say: "Give conda a package cache of your own:"
    set_env: {CONDA_PKGS_DIRS: $HOME/conda-pkgs}
    retry: true
    examples: ["NoWritablePkgsDirError: No writeable pkgs directories configured."]
  - when: in_source
    say: Make a new copy of the source in a folder of your own, and install from there without `sudo`.
  - goal: {own_environment: {conda: pattern == "conda"}}
check: {say: The install runs to its end.}
