# Compilers and the CUDA toolkit: where they come from, and how a build is told about them.
format: 1
source: >-
  Package names as in headers.yaml; the winget and rustup commands, as public projects quote them; the variables of
  torch.utils.cpp_extension, CMake and tiny-cuda-nn

compilers:
  C: {name: a C and C++ compiler, apt: build-essential, dnf: gcc gcc-c++ make, apk: build-base, pacman: gcc make, conda: c-compiler cxx-compiler}
  Fortran: {name: GNU Fortran, apt: gfortran, dnf: gcc-gfortran, brew: gcc, pacman: gcc-fortran, conda: fortran-compiler}
  Rust: {name: Rust, conda: rust}
python_headers: {apt: python3-dev, dnf: python3-devel, apk: python3-dev}
rustup: curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y
build_tools: >-
  winget install Microsoft.VisualStudio.2022.BuildTools --override "--wait --passive --add
  Microsoft.VisualStudio.Workload.VCTools --includeRecommended"

# usual: the release that the most distributions carry.
gcc: {usual: 12, oldest_in_conda: 7, conda: gxx_linux-64, conda_prefix: $CONDA_PREFIX/bin/x86_64-conda-linux-gnu-}

toolkit:
  archive: https://developer.nvidia.com/cuda-toolkit-archive
  first_in_conda: "12"
  posix: /usr/local/cuda
  windows: 'C:\Program Files\NVIDIA GPU Computing Toolkit\CUDA\v'

# How each kind of build is told its GPU architectures.
architecture_lists:
  torch: {variable: TORCH_CUDA_ARCH_LIST, dots: true, forward: +PTX}
  cmake: {variable: CUDAARCHS, all: all-major, native: native}
  tiny-cuda-nn: {variable: TCNN_CUDA_ARCHITECTURES}
# Code for an older GPU of one generation runs on the newer ones.
older_kin: {"8.6": "8.0", "8.7": "8.0", "8.9": "8.6", "12.1": "12.0", "10.3": "10.0"}
common_architectures: ["7.5", "8.0", "8.6"]
