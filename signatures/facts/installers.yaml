# How typed steps are spelled.
source: The --help of pip, uv and apt-get; the manuals of dnf, apk, pacman, zypper, Homebrew and winget

# pip's options as other installers take them. An empty one is left out. uv takes the rest as they are.
options:
  uv: {--force-reinstall: --reinstall, --no-cache-dir: --no-cache, --pre: --prerelease=allow, --use-pep517: "", --no-use-pep517: ""}
  poetry: {--no-cache-dir: --no-cache}
  pdm: {--no-build-isolation: --no-isolation}

# In the order in which they are offered when the system is not known.
managers:
  apt: {os: linux, distro: debian, name: Debian or Ubuntu, install: [apt-get update, apt-get install -y]}
  dnf: {os: linux, distro: fedora, name: Fedora or RHEL, install: [dnf install -y]}
  brew: {os: macos, name: macOS, install: [brew install]}
  winget: {os: windows, name: Windows, install: [winget install]}
  apk: {os: linux, distro: alpine, name: Alpine, install: [apk add]}
  pacman: {os: linux, distro: arch, name: Arch, install: [pacman -S --needed]}
  zypper: {os: linux, distro: suse, name: openSUSE, install: [zypper install -y]}

# For a package without a profile. setuptools would reuse the objects of the last build.
remove_build_folder:
  posix: rm -rf build
  powershell: Remove-Item -Recurse -Force build
  cmd: rmdir /s /q build
architectures_variable: TORCH_CUDA_ARCH_LIST

# What a command may delete or overwrite, as globs: build output, caches, and what a fix itself makes.
disposable:
  [build, build/*, _skbuild, "*.egg-info", "*CMakeCache.txt", "*__pycache__", "~/.cache/*", "~/.triton/cache*",
   "~/.local/lib/nvidia-link/*", /etc/ld.so.conf.d/nvidia-*.conf, /dev/null, cudnn8, fresh-packages, "*.log"]

# Distributions that work only with an NVIDIA GPU, as globs.
cuda_only: ["nvidia-*", "cupy-cuda*", onnxruntime-gpu, faiss-gpu*, paddlepaddle-gpu, "jax-cuda*", pycuda, "tensorrt*", "*-cu1?"]
