format: 1
name: sgl-kernel
source: Its wheels and the README in them
uses_torch: true
distributions: [sglang-kernel]
operators: [sgl_kernel]
install_guide: https://github.com/sgl-project/sglang/tree/main/sgl-kernel
platforms: [linux]
