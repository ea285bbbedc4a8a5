# What a repeated failure means, by cause.

# One message for different failures. Two reports are the same only if both state these facts of environment.yaml,
# and agree. A missing symbol or a pin that cannot be had needs none.
told_apart_by:
  gpu-architecture-unsupported: [capabilities]
  no-matching-distribution: [python, os]
  platform-unsupported: [os]
  python-version-unsupported: [python]
  wrong-architecture: [os, arch]

# However many people meet these, each has to mend their own machine.
always_local:
  - disk-full
  - driver-library-mismatch
  - driver-missing
  - externally-managed-environment
  - module-shadowed
  - permission-denied

# In an image's build these follow from the Dockerfile, whichever machine builds it.
set_by_dockerfile:
  - build-tool-missing
  - compiler-missing
  - dependency-conflict
  - dependency-version-mismatch
  - dev-headers-missing
  - externally-managed-environment
  - no-matching-distribution
  - packaging-tools-incompatible
  - python-version-unsupported
  - system-library-missing
