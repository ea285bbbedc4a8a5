format: 1
name: torchaudio
source: Its wheels, and the README in them
uses_torch: true
modules: [torchaudio, torio, _torchaudio*, libtorchaudio*, libtorio*]
namespaces: [torchaudio, torio]
operators: [torchaudio, torio]
library: lib/libtorchaudio*.so
install_guide: https://pytorch.org/get-started/locally/
pins_torch: true
known_bad:
  - {versions: 2.0.0, why: This release was withdrawn. It requires the wrong torch., source: Its yanked mark on the index}
releases: {table: torchaudio, pytorch_index: every}
rebuild:
  repository: https://github.com/pytorch/audio.git
  tag: v{version}
  recursive: true
  needs: [cmake, ninja, setuptools, wheel]
  options: [--no-build-isolation]
  architectures_variable: TORCH_CUDA_ARCH_LIST
  guide: https://pytorch.org/audio/main/installation.html
