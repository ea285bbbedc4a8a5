format: 1
title: A CUDA library is not installed, or the loader cannot see it
source: >-
  glibc's loader; the file lists of NVIDIA's wheels; the requirements of torch and TensorFlow; ONNX Runtime's CUDA
  guide; other tools' messages as users quote them
explains: [extension-not-loaded, windows-dll-missing, system-library-missing]

patterns:
  - id: file
    regex: '(?P<said>(Could(n''t| not)|Unable to|Failed to|Can ?not|Can''t|Error) (load(ing)?|locate|find|open|dlopen)( (the |dynamic |shared |CUDA )?library| module| any of)?:? \{?''|third-party dynamic library \(|missing ''|(找不到|缺少) ?''|DLL ''|(Import|OS)Error:? (?=lib[\w.]+(?![\w.:])))?(?P<library>(lib|(?<![a-z\d_]))(?P<stem>cudart|cublas(Lt)?|cudnn[a-z_]*|cufftw?|curand|cusolver(Mg)?|cusparse(Lt)?|cupti|cufile|cutensor|nccl|nvrtc(-builtins)?|nvJitLink|npp[a-z]+|nvjpeg|nvshmem_host|nvToolsExt|nvinfer[a-z_]*|nvonnxparser)(\.so(\.(?P<soname>\d+)(\.(?P<point>\d+))?(\.\d+)?|\.\*\[0-9\])?|64_(?P<soname>1\d|\d)[\d_]*\.dll|(?<=nvinfer)(_\d+)?\.dll))(?(said)(?![.\d]* Error:? lib(cuda|nvrtc)\.so)|''(:? (can ?not|can''t) (open|be (found|opened))|:? (无法打开|丢失|缺失|Ne peut ouvrir|Kann die Shared)| => not found|:? (is |was )?(not found|missing)|:? No such file|, needed by .{1,200} not found))'
    literals: [cudart, cublas, cudnn, cufft, curand, cusolver, cusparse, cupti, cufile, cutensor, libnccl, nvrtc, nvjitlink, libnpp, nvjpeg, nvshmem, nvtoolsext, nvinfer, nvonnxparser]
    # TensorFlow looks for TensorRT at every start. A library that was found but lacks a symbol is a conflict.
    unless: libnvinfer.{0,40}dlerror|dynamic library 'libnvinfer|undefined symbol|not defined in file
    when: not (clue.no_gpu and clue.tensorflow and line is like("Could not load dynamic library"))
    confidence: high
    examples:
      - "ImportError: libcudnn.so.9: cannot open shared object file: No such file or directory"
      - "Could not locate cudnn_ops64_9.dll. Please make sure it is in your library path!"
      - "Unable to load any of {libcudnn_ops.so.9.1.0, libcudnn_ops.so.9.1, libcudnn_ops.so.9, libcudnn_ops.so}"
      - "RuntimeError: Library cublas64_12.dll is not found or cannot be loaded"
      - {title: "ImportError: libcusparse.so.11", body: It fails when I import it.}
      - "由于找不到 cudart64_110.dll，无法继续执行代码。"
      - "ValueError: libcublas.so.*[0-9] not found in the system path"
    counterexamples:
      - "ImportError: libcudnn.so.9: file too short"
      - "Could not load library libcudnn_cnn_infer.so.8. Error: libcuda.so: cannot open shared object file"
      - "Successfully opened dynamic library libcudart.so.11.0"
      - "Could not load dynamic library 'libnvinfer.so.7'; dlerror: libnvinfer.so.7: cannot open shared object file"

  - id: named
    regex: >-
      Unable to load (?P<stem>cuDNN|cuSPARSE|cuBLAS|cuSOLVER|cuFFT|cuPTI)\. Is it installed|Cannot load (?P<stem>cudnn) shared
      library|Failed to create CUDAExecutionProvider\. Require (?P<stem>cuDNN) (?P<soname>\d+)\.\* and CUDA
      (?P<for_cuda>\d+)|failed to open (lib)?(?P<stem>nvrtc)-builtins|Invalid handle\. Cannot load symbol (?P<stem>cudnn|cublas)
    examples: ["RuntimeError: Unable to load cuSPARSE. Is it installed?"]
    counterexamples: ["Unable to register cuDNN factory: Attempting to register factory for plugin cuDNN"]

  - id: unnamed
    regex: >-
      Cannot dlopen some GPU libraries|LoadLibrary failed with error 126 .{0,300}onnxruntime_providers_cuda\.dll|CUDA_PATH
      is set but CUDA wasn't able to be loaded|libcudart\.so not found in any environmental path|Failed to create
      CUDAExecutionProvider(?!\. Require)|failed to initialize:? Unable to load CUDA\.
    examples: ["Cannot dlopen some GPU libraries. Please make sure the missing libraries mentioned above are installed properly"]
    counterexamples: ["Cannot dlopen some TensorRT libraries."]

  - id: zlib
    regex: Could not locate zlibwapi\.dll
    confidence: high
    examples: ["Could not locate zlibwapi.dll. Please make sure it is in your library path!"]
    counterexamples: ["Copying zlibwapi.dll"]

  - id: rocm
    regex: (?P<library>lib(amdhip64|hipblas(lt)?|hipsparse|rocblas|MIOpen|rccl|hiprtc|roctx64)\.so[.\d]*):? cannot open shared object|(?P<library>amdhip64\w*\.dll)' (was |is )?not found
    examples: ["ImportError: libamdhip64.so.6: cannot open shared object file: No such file or directory"]
    counterexamples: ["libamdhip64.so.6 => /opt/rocm/lib/libamdhip64.so.6"]

clues:
  tensorflow: {regex: 'tensorflow[/\\]|dso_loader|gpu_device\.cc', within: 6}
  ctranslate2: ctranslate2|faster.whisper|whisperx
  onnxruntime: {regex: onnxruntime, within: 3}
  split_site: {regex: 'lib64/python[\d.]+/site-packages/torch', within: 8}

let:
  row: stem | lookup(facts.cuda_libraries.libraries)
  own_major: soname if row.cuda == "same" else row.cuda[soname]
  is_cudnn: row.name == "cuDNN"
  # A message from native code comes with no frame that names its package.
  owner: >
    "torch" if clue.in_torch else "tensorflow" if clue.tensorflow else "onnxruntime" if clue.onnxruntime
    else "ctranslate2" if clue.ctranslate2 else package.name or culprit

verdict:
  - {when: pattern == "zlib", say: "cuDNN cannot find the zlib that it needs"}
  - {when: pattern == "rocm", say: "ROCm's libraries are not installed, or the loader cannot see them"}
  - {when: clue.in_torch, say: "PyTorch cannot find its own copy of {{ row.name }}"}
  - {when: is_cudnn, say: "cuDNN {{ soname }} is not installed, or the loader cannot see it"}
  - {when: own_major and stem == "cudart", say: "The CUDA {{ own_major }} runtime is not installed, or the loader cannot see it"}
  - {when: own_major, say: "CUDA {{ own_major }}'s {{ row.name }} is not installed, or the loader cannot see it"}
  - "The loader cannot find {{ row.name }}"

diagnosis:
  - {when: pattern == "zlib", say: "On Windows, cuDNN 8 loads `zlibwapi.dll`, which is installed apart from it."}
  - when: clue.in_torch and env.os != "windows"
    say: torch gets `{{ library }}` from an `nvidia-*` package that should be installed beside it, and it is not there.
  - {when: pattern == "rocm", say: "`{{ library }}` is part of ROCm, and the number in its name must match."}
  - "`{{ library }}` does not come with the GPU driver, and a copy of another major version cannot stand in for it."
  - The GPU build needs CUDA libraries that do not come with the driver.
notes:
  - when: env.driver_cuda and not env.toolkit and not clue.in_torch
    say: The CUDA {{ env.driver_cuda }} in `nvidia-smi` is only the newest version that the driver can run.

remedies:
  - when: pattern in ("zlib", "rocm")
    say:
      - when: pattern == "zlib"
        say: Put the 64-bit `zlibwapi.dll` in a folder on `PATH`, such as the CUDA toolkit's `bin`, and open a new terminal.
      - Install the ROCm release that the package was built for, and add `/opt/rocm/lib` to `LD_LIBRARY_PATH`.
  - when: clue.split_site
    say: "Your torch is under `lib64`, and NVIDIA's packages went to `lib`. Link them where torch looks:"
    run:
      posix: >-
        python -c "import os, nvidia, sysconfig; os.symlink(list(nvidia.__path__)[0], sysconfig.get_path('platlib') + '/nvidia')"
    check: python -c "import torch"
    examples: ["  File \"/env/lib64/python3.9/site-packages/torch/__init__.py\", line 228, in <module>\nOSError: libcublas.so.11: cannot open shared object file: No such file or directory"]
  - goal:
      provide_cuda_library:
        library: row
        version: soname ~ "." ~ point if point else soname
        exact: stem is like("builtins")
        cuda: for_cuda
        name: owner
    examples:
      - "  File \"/env/lib/python3.11/site-packages/torch/__init__.py\", line 228, in <module>\nImportError: libcudnn.so.9: cannot open shared object file: No such file or directory"
      - "faster-whisper, torch==2.5.1+cu124\nCould not load library libcudnn_ops_infer.so.8. Error: libcudnn_ops_infer.so.8: cannot open shared object file"
check: {say: Run the command that failed again.}
links:
  - {url: "https://onnxruntime.ai/docs/execution-providers/CUDA-ExecutionProvider", title: ONNX Runtime's CUDA requirements, when: clue.onnxruntime}
  - {url: "https://www.tensorflow.org/install/source#tested_build_configurations", title: TensorFlow's CUDA versions, when: clue.tensorflow}
