format: 1
title: conda's own linker cannot use the system's libraries
source: Issue 11152 of ContinuumIO/anaconda-issues, issue 1069 of rpy2, and other public build logs
explains: [dev-headers-missing, glibc-too-old, libstdcxx-too-old, system-library-missing, native-library-conflict, cxx11-abi-mismatch]

patterns:
  - id: linker
    regex: >-
      compiler_compat/ld: (warning:? (?P<library>lib[\w.+-]{1,60}), needed by .{1,400}not found|\S{1,300}: undefined reference to '\S{1,300}@@?(GLIBC|GOMP|OMP|CXXABI|GCC)|cannot
      find /(usr/)?lib(64)?/|.{0,300}(unable to initialize decompress status|crti\.o: file not recognized|unknown type \[0x13\] section))
    # DeepSpeed's probes for optional libraries print the same lines, and it goes on.
    unless: libcufile
    when: marker.install_failed or clue.link_failed
    confidence: high
    counts: install
    examples:
      - |
        /opt/conda/compiler_compat/ld: bin/libops.so: undefined reference to `GOMP_barrier@GOMP_1.0'
        ERROR: Failed building wheel for ops
      - |
        /opt/conda/compiler_compat/ld: cannot find /lib64/libpthread.so.0
        error: command 'gcc' failed with exit status 1
    counterexamples:
      - |
        /opt/conda/compiler_compat/ld: cannot find -lsnappy
        ERROR: Failed building wheel for ops

clues:
  link_failed: {regex: 'ld returned 1 exit status', within: 60}

diagnosis: >
  conda's Python makes builds link with the `ld` in its `compiler_compat` folder. That linker does not search your
  system's library folders, and may be older than your system's compiler.
remedies:
  - goal: {provide_compiler: {language: '"C"', from_conda: true}}
check: {say: The build gets past the link step.}
