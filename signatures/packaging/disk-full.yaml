format: 1
title: The disk filled up during the install
source: The C library's and Windows' error texts as pip, uv, conda, apt and the compilers pass them on; runs on a small tmpfs
explains: [corrupt-install, module-not-installed, extension-not-built, network-or-index, build-out-of-memory]

patterns:
  - id: installer
    regex: Could not install packages due to an \w+Error:? .{0,400}?(Errno (28|122)\b|WinError 112\b|No space left)
    confidence: high
    priority: 10
    examples:
      - "ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device"
      - "ERROR: Could not install packages due to an EnvironmentError: [Errno 122] Disk quota exceeded: '/home/u/.local/lib'"
    counterexamples: ["ERROR: Could not install packages due to an OSError: [Errno 2] No such file or directory: 'METADATA'"]

  - id: system
    regex: >-
      No space left on device|\[Errno (28|122)\]|\(os error (28|112|122)\)|WinError 112\b|(Disk|Disc) quota exceeded|not enough
      (space on the disk|disk space)|\bENOSPC\b|设备上没有空间|磁盘空间不足
    unless: /dev/shm|shared memory|inotify|file watch|sem_?(open|lock)
    counts: install
    confidence: high
    priority: 10
    examples:
      - |
        error: Failed to download `pyarrow==17.0.0`
          Caused by: failed to write to file `/home/u/.cache/uv/.tmp2/libarrow.so`: No space left on device (os error 28)
      - |
        Building wheel for acme (pyproject.toml) ... error
        ops.cpp:90:1: fatal error: error writing to /tmp/ccx1.s: No space left on device
    counterexamples:
      - |
        Traceback (most recent call last):
          File "train.py", line 80, in save
        OSError: [Errno 28] No space left on device

  # pip takes a failed write to its temporary file for a broken connection. The server answers, yet the file does not grow.
  - id: stuck-download
    regex: >-
      Resuming download \S+ \((?P<size>[\d.]+ \w+)/[^)]{1,20}\)[\s\S]{0,200}?Connection interrupted while downloading[\s\S]{0,80}?resume
      incomplete download \((?P=size)/[^)]{1,20}, attempt [2-9]
    literals: [Resuming download]
    when: clue.gave_up.size == size
    examples:
      - |
        Resuming download acme-1.0-py3-none-any.whl (2.1 MB/12.0 MB)
        WARNING: Connection interrupted while downloading.
        WARNING: Attempting to resume incomplete download (2.1 MB/12.0 MB, attempt 5)
        × Download failed after 6 attempts because not enough bytes were received (2.1 MB/12.0 MB)
        note: This is an issue with network connectivity, not pip.
    counterexamples:
      - |
        Resuming download acme-1.0-py3-none-any.whl (2.1 MB/12.0 MB)
        WARNING: Connection interrupted while downloading.
        WARNING: Attempting to resume incomplete download (3.4 MB/12.0 MB, attempt 5)
        × Download failed after 6 attempts because not enough bytes were received (4.0 MB/12.0 MB)

  - id: named
    regex: NoSpaceLeftError|You don't have enough free space in /var/cache/apt
    confidence: high
    examples: ["NoSpaceLeftError: No space left on devices."]
    counterexamples: ["NoWritablePkgsDirError: No writeable pkgs directories configured."]

clues:
  gave_up: {regex: 'not enough bytes were received \((?P<size>[\d.]+ \w+)/', within: 12}

let:
  quota: line is like("quota|Errno 122|os error 122")
  in_environment: line is like("(site|dist)-packages") and line is not like("pip-(build-env|install)")
  scratch: '"$PWD/pip-tmp" if env.os != "windows" and not env.notebook else "pip-tmp"'

verdict:
  - {when: pattern == "stuck-download", say: The temporary folder is most likely full}
  - {when: quota, say: Your disk quota ran out during the install}
  - The disk filled up during the install
diagnosis:
  - when: pattern == "stuck-download"
    say: The server answered each attempt to resume, yet the download did not grow. pip blames the network when it cannot write the file.
  - when: env.dockerfile
    say: An image is built on Docker's own storage, which can be full while the rest of the machine has room.
  - when: in_environment
    say: The disk that holds the environment has no room for the package's files.
  - when: env.installer in ("uv", "conda")
    say: "{{ env.installer }} unpacks every package into its cache first, so that disk needs room as well as the environment's."
  - >
    Packages are downloaded, unpacked and built in the temporary folder first. That folder is often on a much smaller
    disk than the environment.

remedies:
  - when: env.dockerfile
    say: Free Docker's build cache with `docker builder prune` on the host, then build again.
    check: {say: "`docker system df` shows what still takes up the space."}
    examples: ["RUN pip install torch\nERROR: Could not install packages due to an OSError: [Errno 28] No space left on device\nERROR: failed to solve: exit code: 1"]
  - when: (env.installer == "conda" and pattern != "stuck-download") or line is like("NoSpaceLeftError")
    say: "Delete conda's cached downloads:"
    run: conda clean -y --tarballs --index-cache
    retry: true
  - when: in_environment
    say: "Change to a folder on a disk with room, and make the environment there:"
    venv: true
    retry: true
    examples: ["ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device: '/env/lib/python3.11/site-packages/acme'"]
  - when: env.installer == "uv" or line is like("os error")
    say: "From a folder on a disk with room, move uv's cache there:"
    set_env: {UV_CACHE_DIR: .uv-cache}
    retry: true
  - say: "From a folder on a disk with room, move the temporary files and pip's cache there:"
    run: {windows: mkdir pip-tmp, default: mkdir -p pip-tmp}
    set_env: {TMPDIR: "{{ scratch }}", PIP_CACHE_DIR: "{{ scratch }}/cache"}
    retry: true
    then: If no disk has room, `python -m pip cache purge` frees what earlier downloads took.
check:
  - {when: env.os == "windows", say: The install runs to its end.}
  - {run: df -h . /tmp ~, say: shows the room on each disk. A CUDA build of torch needs several GB.}
