# A report, what its comment must say, and the advice that would be wrong for it.
a newer compiler stays within the bounds that torch states:
  report: |
    (base) dev@box:~$ pip install .
    RuntimeError: The current installed version of g++ (4.8.5) is less than the minimum required version by CUDA 11.3 (5.0.0). Please make sure to use an adequate version of g++ (>=5.0.0, <=10.0.0).
  says: gxx_linux-64=9
  never: "=12"
an older compiler stays within the bounds that torch states:
  report: "RuntimeError: The current installed version of g++ (12.3.0) is greater than the maximum required version by CUDA 11.8. Please make sure to use an adequate version of g++ (>=6.0.0, <12.0)."
  says: export CXX=g++-11
  never: g++-12
no compiler satisfies both the source and the toolkit:
  report: |
    Cuda compilation tools, release 10.2, V10.2.89
    nvcc -c ops.cu
    C++17.h:16:2: error: #error "You're trying to build PyTorch with a too old version of GCC. We need GCC 9 or later."
  says: a CUDA toolkit that is new enough
  never: gxx_linux-64
the binary that does not load outranks the install commands around it:
  report: |
    pip install torch==2.0.1
    ImportError: /env/lib/python3.10/site-packages/torch_scatter/_scatter_cuda.so: undefined symbol: _ZN3c104cuda9SetDeviceEi
  says: this build of `torch_scatter`
  never: this build of `torch`
a library's bare name gives its package:
  report: "torch==2.0.1\nlibtorchaudio.so: undefined symbol: _ZN3c104cuda9SetDeviceEi"
  says: torchaudio==2.0.2
  never: source folder
the title names the package of a symbol without a file:
  title: vllm stops with an undefined symbol
  report: "undefined symbol: _ZN3c104cuda9SetDeviceEi"
  says: Install vLLM in an environment of its own
  never: source folder
an unnamed extension has no source folder:
  report: "undefined symbol: _ZN3c104cuda9SetDeviceEi"
  says: Find the extension by the file
  never: rm -rf build
the newest source is not built for an older Python:
  report: "ImportError: /env/lib/python3.8/site-packages/selective_scan_cuda.cpython-38-x86_64-linux-gnu.so: undefined symbol: _ZN3c104cuda9SetDeviceEi"
  says: needs Python 3.10 or newer, and you have 3.8
  never: pip install
the newest source is not built for an older torch:
  report: "PyTorch version: 2.0.1+cu118\nImportError: /env/lib/python3.10/site-packages/amp_C.cpython-310-x86_64-linux-gnu.so: undefined symbol: _ZN3c104cuda9SetDeviceEi"
  says: needs torch 2.6 or newer
  never: git clone
the newest source is built for a torch that it supports:
  report: "PyTorch version: 2.8.0+cu128\nImportError: /env/lib/python3.12/site-packages/amp_C.cpython-312-x86_64-linux-gnu.so: undefined symbol: _ZN3c104cuda9SetDeviceEi"
  says: git clone https://github.com/NVIDIA/apex
  never: older release
an own build is not replaced by the published one:
  report: "I built vllm from source.\nImportError: /env/lib/python3.10/site-packages/vllm/_C.abi3.so: undefined symbol: _ZN3c104cuda9SetDeviceEi"
  says: In your checkout
  never: fresh-env
a package that pins torch is not cloned without knowing the torch:
  report: |
    Collecting xformers
    File "/tmp/pip-install-a1b2/xformers_0123456789abcdef0123456789abcdef/setup.py", line 9, in <module>
    RuntimeError: CUTLASS submodule not found. Did you forget to run `git submodule update --init --recursive` ?
  says: It depends on your torch
  never: git clone --recursive https
an upgrade that needs a newer driver says so:
  report: |
    pip install vllm, on an RTX 5090 with driver 570.86
    RuntimeError: CUDA error: no kernel image is available for execution on the device
  says: Update your driver to 580
  never: pip uninstall
a fix for an image is not for the host:
  report: |
    PS C:\work> docker run --rm tools:latest
    File "/app/main.py", line 1, in <module>
    ModuleNotFoundError: No module named 'yaml'
  says: inside the container, not on the host
  never: powershell
a variable reaches an image's build only from its Dockerfile:
  title: Building the image fails
  report: "docker build -t ops .\nc++: fatal error: Killed signal terminated program cc1plus"
  says: ENV MAX_JOBS=1
  never: export
the Nix store is read-only:
  report: |
    File "/nix/store/0000-python3-env/lib/python3.11/site-packages/plotkit/draw.py", line 3, in <module>
    ModuleNotFoundError: No module named 'yaml'
  says: Nix configuration
  never: container
an embedded Python cannot be activated:
  report: |
    File "D:\app\python_embeded\Lib\site-packages\torch\utils\cpp_extension.py", line 9, in load
    RuntimeError: Ninja is required to load C++ extensions
  says: python_embeded\Scripts
  never: Activate
the torch of an isolated build does not choose the toolkit:
  report: |
    /tmp/pip-build-env-a1/overlay/lib/python3.11/site-packages/torch/utils/cpp_extension.py:9: UserWarning: old
    torch.__version__  = 2.7.0+cu126
    OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.
  says: --no-build-isolation
  never: cuda-12.6
the folder that lacks nvcc is not offered again:
  report: "error: [Errno 2] No such file or directory: '/usr/local/cuda/bin/nvcc'"
  says: has no compiler
  never: export CUDA_HOME=/usr/local/cuda
torch finds its NCCL before the loader's path:
  report: "ImportError: /env/lib/python3.10/site-packages/torch/lib/libtorch_cuda.so: undefined symbol: ncclCommRegister"
  says: uninstall -y nvidia-nccl-cu11
  never: unset LD_LIBRARY_PATH
triton comes with torch:
  report: "ModuleNotFoundError: No module named 'triton'"
  says: pip install torch
  never: pip install triton
Bazel's jobs go below what failed:
  report: "bazel build -j 2 //ops\ngcc: fatal error: Killed signal terminated program cc1plus"
  says: --jobs=1
  never: --jobs=2
tiny-cuda-nn has its own list of architectures:
  report: "nvcc -c dependencies/tiny-cuda-nn/src/common.cu\nnvcc fatal   : Unsupported gpu architecture 'compute_30'"
  says: TCNN_CUDA_ARCHITECTURES
  never: CMAKE_CUDA_ARCHITECTURES
a rebuild would use the same compiler:
  report: "I built it here.\nImportError: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.26' not found (required by /work/ops.so)"
  says: -print-file-name=libstdc++.so.6
  never: from source
a reset connection is not a time-out:
  report: |
    × Failed to download `ops==1.0`
    ├─▶ Failed to write to the distribution cache
    ├─▶ error decoding response body
    ╰─▶ connection reset
  says: UV_HTTP_RETRIES
  never: UV_HTTP_TIMEOUT
the driver's CUDA is not the installed one:
  report: |
    nvcc --version gives 11.8 and nvidia-smi gives CUDA Version: 12.4
    ImportError: libcudart.so.12: cannot open shared object file: No such file or directory
  says: you have CUDA 11.8
  never: "12.4"
a Mac gets no CUDA build:
  title: Does this run on a Mac?
  report: "AssertionError: Torch not compiled with CUDA enabled"
  says: mps
  never: pip uninstall
torchaudio is replaced where it is:
  report: "torch==2.0.1\nRuntimeError: Detected that PyTorch and TorchAudio were compiled with different CUDA versions. PyTorch has CUDA version 11.8 whereas TorchAudio has CUDA version 11.7."
  says: /whl/cu118
  never: fresh-env
a cluster's runtime is not conda's:
  report: "ImportError: /apps/gcc/9/lib64/libstdc++.so.6: version `GLIBCXX_3.4.30' not found (required by /opt/conda/envs/a/lib/python3.10/site-packages/ops/_C.so)"
  says: LD_PRELOAD
  never: Conda's older copy
setup.py takes no option of pip's:
  report: |
    File "setup.py", line 4, in <module>
      import torch
    ModuleNotFoundError: No module named 'torch'
  says: exactly the Python that runs `setup.py`
  never: --no-build-isolation
a GPU extension on Windows lacks torch's DLLs:
  report: "ImportError: DLL load failed while importing pointops_cuda: The specified module could not be found."
  says: torch and CUDA versions
  never: winget
an application has its own Python:
  report: |
    File "D:\apps\ComfyUI\nodes.py", line 9, in load
    ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject
  says: the application's own Python
  never: python_embeded
a toolkit that is set up is not installed again:
  report: "OSError: CUDA_HOME environment variable is not set.\n\nBut CUDA_HOME is already set."
  says: A CPU-only torch ignores
  never: Install the CUDA toolkit
no package holds OpenSSL 1:
  report: "ImportError: libssl.so.1.1: cannot open shared object file: No such file or directory"
  says: Upgrade the package that fails
  never: system package
words are found beside Chinese text:
  report: "使用docker run启动后报错\nModuleNotFoundError: No module named 'yaml'"
  says: inside the container
  never: Nix
a package whose name ends in torch is not torch:
  report: |
    File "/env/lib/python3.11/site-packages/ops_torch/__init__.py", line 9, in <module>
    OSError: libcublas.so.12: cannot open shared object file: No such file or directory
  says: nvidia-cublas-cu12
  never: PyTorch cannot find
pipx ignores the active environment:
  report: "$ pipx install tool\nerror: the configured Python interpreter version (3.13) is newer than PyO3's maximum supported version (3.12)"
  says: adding `--python python3.12`
  never: python3.13
uv's list of wheels is not the reporter's system:
  report: |
    error: Distribution `torch==2.6.0 @ registry+https://index.example/simple` can't be installed because it doesn't have a source distribution or wheel for the current platform
    hint: You're on macOS (`macosx_14_0_x86_64`), but `torch` (v2.6.0) only has wheels for the following platforms: `macosx_11_0_arm64`, `win_amd64`
  says: torch==2.2.2
  never: powershell
an old torch hints at an old Python:
  report: "torch==1.13.1+cu117\nNVIDIA GeForce RTX 5080 with CUDA capability sm_120 is not compatible with the current PyTorch installation."
  says: torch==2.7.1
  never: torch==2.1
a requirement that the pin satisfies is not the conflict:
  report: |
    ERROR: Cannot install alpha, beta and numpy==1.24.0 because these package versions have conflicting dependencies.
    The conflict is caused by:
        The user requested numpy==1.24.0
        alpha 1.0 depends on numpy>=1.17
        beta 2.0 depends on numpy==1.26.4
  says: "`beta 2.0` needs"
  never: alpha
the error after importing torch first is the one that counts:
  report: |
    ImportError: libc10.so: cannot open shared object file: No such file or directory
    ImportError: /work/ops_cuda.so: undefined symbol: _ZN3c104cuda9SetDeviceEi
  says: exists in torch 2.1 and 2.2 only
  never: libc10.so
a count of operations is not a Mac:
  title: Counting MACs and FLOPs fails
  report: "AssertionError: Torch not compiled with CUDA enabled"
  says: CPU-only build
  never: mps
a new Python gets the package that failed:
  report: "Python 3.8.10\nTraceback (most recent call last):\n  File \"<string>\", line 1, in <module>\n  File \"/env/lib/python3.8/site-packages/yfinance/multi.py\", line 28, in <module>\n    engine: type[Thread]\nTypeError: 'type' object is not subscriptable"
  says: pip install yfinance
  never: install command again
a hidden standard package is renamed beside the script:
  report: "Traceback (most recent call last):\n  File \"/srv/app/main.py\", line 1, in <module>\n    from email.errors import MessageDefect\nModuleNotFoundError: No module named 'email.errors'; 'email' is not a package"
  says: mv -n /srv/app/email.py /srv/app/email_mine.py
  never: pip install
