format: 1
title: The kernels package is older than the runtime
patterns:
  - regex: kernels were built for ABI (?P<built>\d+), runtime is ABI (?P<runtime>\d+)
    when: built is below(runtime)
    confidence: high
    examples: ["RuntimeError: acme kernels were built for ABI 3, runtime is ABI 4"]
    counterexamples: ["RuntimeError: acme kernels were built for ABI 5, runtime is ABI 4"]
diagnosis: The kernels speak ABI {{ built }}, and the runtime needs {{ runtime }}.
remedies:
  - say: "Upgrade the kernels:"
    install: {pip: "acme-kernels>={{ runtime }}"}
check: python -c "import acme"
