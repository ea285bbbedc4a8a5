format: 1
name: torchrec
source: Its wheels
uses_torch: true
# Pure Python: what fails to load is fbgemm-gpu, so the pins are that profile's.
distributions: [torchrec-nightly]
install_guide: https://github.com/meta-pytorch/torchrec#installation
