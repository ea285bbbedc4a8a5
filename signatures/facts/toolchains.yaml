# Compilers, build tools and the CUDA toolkit: where they come from, and how a build is told about them.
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

# What builds run or import, by the names that errors give them.
tools:
  cmake cmake.exe cmake3: {name: CMake, pip: cmake, command: cmake, apt: cmake, dnf: cmake, brew: cmake, pacman: cmake, conda: cmake}
  ninja ninja.exe: {name: Ninja, pip: ninja, command: ninja, apt: ninja-build, dnf: ninja-build, brew: ninja, pacman: ninja, conda: ninja}
  meson: {name: Meson, pip: meson, command: meson}
  swig swig.exe swig[34].0: {name: SWIG, pip: swig, command: swig, flag: -version, apt: swig, dnf: swig, pacman: swig, conda: swig}
  patchelf: {name: patchelf, pip: patchelf, command: patchelf}
  make gmake unix: {name: make, command: make, apt: make, dnf: make, brew: make, pacman: make, conda: make}
  pkg-config pkgconfig pkgconf: {name: pkg-config, command: pkg-config, apt: pkg-config, dnf: pkgconf, brew: pkgconf, apk: pkgconf, pacman: pkgconf, conda: pkg-config}
  autoconf autoreconf automake aclocal libtoolize: {name: Autotools, command: autoreconf, apt: autoconf automake libtool, dnf: autoconf automake libtool, pacman: autoconf automake libtool, conda: autoconf automake libtool}
  bison yacc flex: {name: Bison or Flex, command: bison, apt: bison flex, dnf: bison flex, pacman: bison flex, conda: bison flex}
  m4: {name: m4, command: m4, apt: m4, dnf: m4, pacman: m4, conda: m4}
  nasm: {name: NASM, command: nasm, apt: nasm, dnf: nasm, pacman: nasm, conda: nasm}
  protoc compiler: {name: protoc, command: protoc, apt: protobuf-compiler libprotobuf-dev, dnf: protobuf-compiler protobuf-devel, brew: protobuf, pacman: protobuf, conda: libprotobuf}
  glslc: {name: glslc, command: glslc, apt: glslc, dnf: glslc, pacman: shaderc, conda: shaderc}
  git: {name: Git, command: git, apt: git, dnf: git, brew: git, apk: git, pacman: git, conda: git}
  bazel: {name: Bazel, command: bazel, instead: "Install [Bazelisk](https://github.com/bazelbuild/bazelisk) as `bazel`. It runs the version that each project asks for"}
  cython pyx: {name: Cython, pip: cython, module: true}
  wheel: {name: wheel, pip: wheel, module: true}
  skbuild: {name: scikit-build, pip: scikit-build, module: true}
  scikit_build_core: {name: scikit-build-core, pip: scikit-build-core, module: true}
  pybind11: {name: pybind11, pip: pybind11, module: true}
  mesonpy: {name: meson-python, pip: meson-python ninja, module: true}
  maturin: {name: maturin, pip: maturin, module: true}
  hatchling: {name: Hatchling, pip: hatchling, module: true}
  setuptools_rust: {name: setuptools-rust, pip: setuptools-rust, module: true}
  setuptools_scm: {name: setuptools-scm, pip: setuptools-scm, module: true}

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
