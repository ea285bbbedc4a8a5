format: 1
name: torchcodec
source: Its wheels and the README in them
uses_torch: true
modules: [torchcodec, libtorchcodec*]
operators: [torchcodec_ns]
install_guide: https://github.com/pytorch/torchcodec#installing-torchcodec
releases: {table: torchcodec}
