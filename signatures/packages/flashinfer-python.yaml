format: 1
name: flashinfer-python
source: flashinfer-ai/flashinfer's README and installation guide
uses_torch: true
distributions: [flashinfer, flashinfer-cubin, flashinfer-jit-cache]
module: flashinfer
namespaces: [flashinfer]
install_guide: https://docs.flashinfer.ai/installation.html
platforms: [linux]
min_capability: "7.5"
