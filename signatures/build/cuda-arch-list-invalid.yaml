format: 1
title: The build asks for a GPU architecture that it cannot compile for
source: Real runs of nvcc 13.0 and CMake; torch/utils/cpp_extension.py; the messages of ptxas, NVRTC, Clang and hipcc; facts/cuda.yaml
explains: [extension-not-built, extension-not-loaded]

patterns:
  - id: nvcc
    regex: >-
      Unsupported gpu architecture:? '(compute|sm)_(?P<arch>\d{2,3})?|nvcc fatal ?: Value '((sm|compute)_(?P<arch>\d{2,3})?\w?|native)' is not
      defined for option|unsupported CUDA gpu architecture: sm_(?P<arch>\d{2,3})|(compute|sm)_(?P<arch>\d{2,3})a?' (is )?not supported by (my |the |this )?nvcc|nvcc fatal ?: (Unsupported gpu architecture(?!:? '(compute|sm)_)|Unknown arch name)
    confidence: high
    explains: [cuda-toolkit-missing, compiler-missing]
    examples:
      - "nvcc fatal   : Unsupported gpu architecture 'compute_70'"
      - "nvcc fatal   : Unsupported gpu architecture 'compute_89'\nCuda compilation tools, release 11.7, V11.7.99"
      - "nvcc fatal   : Value 'sm_30' is not defined for option 'gpu-architecture'"
    counterexamples: ["nvcc warning : The 'compute_35', 'compute_37' architectures are deprecated"]

  - id: torch
    regex: Unknown CUDA arch \((?P<arch>\d+\.\d)?[^)\n]{0,60}\)|Unknown CUDA Architecture Name (?P<arch>\d+\.\d)?|Unknown CUDA arch\b(?! \()
    confidence: high
    examples: ["ValueError: Unknown CUDA arch (8.9) or GPU not supported"]
    counterexamples: ["TORCH_CUDA_ARCH_LIST is not set, all archs for visible cards are included for compilation."]

  - id: none-detected
    regex: >-
      in _get_cuda_arch_flags[\s\S]{0,200}?IndexError|arch_list\[-1\] \+= '\+PTX|CUDA_ARCHITECTURES is (empty for target|set to 'native', but no)|CMAKE_CUDA_ARCHITECTURES
      must be (non-empty|valid) if set|Unknown compute capability\. (Specify|Ensure)|No GPUs found\. Please specify the target GPU
      architectures|No supported CUDA architectures found
    when: not clue.cmake_warning
    confidence: high
    explains: [driver-missing]
    examples:
      - "  File \"/env/torch/utils/cpp_extension.py\", line 1980, in _get_cuda_arch_flags\n    arch_list[-1] += '+PTX'\nIndexError: list index out of range"
      - "CMake Error in CMakeLists.txt:\n  CUDA_ARCHITECTURES is empty for target \"ops\"."
    counterexamples: ["CMake Warning (dev) in CMakeLists.txt:\n  Policy CMP0104 is not set\n  CUDA_ARCHITECTURES is empty for target \"ops\"."]

  - id: too-low
    regex: >-
      (?-i:error) ?: (Feature|Modifier|Instruction) '[^\n]{1,80}' (requires \.target sm_(?P<least>\d{2,3})|not supported on \.target)|CUDA atomics are only
      supported for sm_(?P<least>60) and up|no instance of overloaded function 'atomicAdd' matches the argument list argument types
      are: \(double \*, double
    counts: install
    examples: ["ptxas /tmp/a.ptx, line 90; error   : Feature '.bf16' requires .target sm_80 or higher\nninja: build stopped: subcommand failed."]
    counterexamples: ["$ python serve.py\nTraceback (most recent call last):\nRuntimeError: PTX line 90; error   : Feature '.bf16' requires .target sm_80 or higher"]

  - id: rocm
    regex: invalid target ID '(gfx\w*)?|unsupported HIP gpu architecture|cannot determine (AMDGPU|amdgcn) architecture|No GPU arch specified for ROCm build
    confidence: high
    examples: ["clang++: error: invalid target ID 'gfx1201'; format is a processor name followed by an optional colon-delimited list"]
    counterexamples: ["ValueError: invalid target ID 7"]
    when: line is like("gfx|HIP|amdg|ROCm|clang")

clues:
  cmake_warning: {regex: 'CMake Warning|Policy CMP0104', within: 5}
  cmake: CMake Error|CMakeFiles|\bcmake\b
  tiny_cuda_nn: tiny-?cuda-?nn|\btcnn\b
  torch_build: cpp_extension|TORCH_CUDA_ARCH_LIST|torch[/\\]+include

let:
  wanted: (arch if "." in arch else arch[:-1] ~ "." ~ arch[-1]) if arch else none
  first: compat.first_cuda(wanted)
  last: compat.last_cuda(wanted)
  dropped: pattern == "nvcc" and last and (env.toolkit is above(last) or (not env.toolkit and wanted is below("7.5")))
  too_new: pattern == "nvcc" and first and (env.toolkit is below(first) or (not env.toolkit and not last))
  # tiny-cuda-nn's build overwrites the usual variables.
  builder: >
    "rocm" if pattern == "rocm" else "tiny-cuda-nn" if clue.tiny_cuda_nn else "torch" if clue.torch_build or package.uses_torch or pattern == "torch"
    else "cmake" if clue.cmake else "flags" if build.tool == "make" and not build.python else none

verdict:
  - when: dropped
    say: Your CUDA toolkit no longer compiles for GPU architecture {{ wanted }}
  - when: too_new
    say: Your CUDA toolkit is too old for GPU architecture {{ wanted }}
  - when: pattern == "torch"
    say: Your PyTorch does not know GPU architecture {{ wanted }}
  - when: pattern == "torch"
    say: Your PyTorch does not know one of the build's GPU architectures
  - when: pattern == "none-detected"
    say: The build found no GPU architecture to compile for
  - when: pattern == "too-low"
    say: The build includes a GPU architecture that is too old for these kernels
  - The build asks for a GPU architecture that its compiler does not know
diagnosis:
  - when: dropped
    say: CUDA {{ last }} was the last to support it{{ ", and you have " ~ env.toolkit if env.toolkit else "" }}.
  - when: too_new
    say: It needs `nvcc` from CUDA {{ first }} or newer{{ ", and you have " ~ env.toolkit if env.toolkit else "" }}. The CUDA version that `nvidia-smi` shows is the driver's, and does not count here.
  - when: pattern == "torch"
    say: It checks the architectures, from `TORCH_CUDA_ARCH_LIST` or else from the GPUs that it sees, against a list that was fixed when it was released.
  - when: pattern == "none-detected" and env.dockerfile
    say: Without a list, it asks the GPUs that it can see, and `docker build` shows it none.
  - when: pattern == "none-detected"
    say: Without a list, it asks the GPUs that it can see, and none was visible.
  - when: pattern == "too-low"
    say: They use instructions that need `sm_{{ least }}` or newer.
  - when: pattern == "too-low"
    say: They use instructions that one of the architectures in the list lacks.
  - The list of architectures holds an entry that is empty, misspelt or unknown to this compiler.

remedies:
  - goal:
      compile_for:
        builder: builder
        refused: wanted
        by_torch: pattern == "torch"
        no_gpu_in_sight: pattern == "none-detected"
    then:
      - {when: pattern == "rocm", say: "If that is the name refused, the GPU needs a newer ROCm."}
      - {when: pattern == "torch" and not env.capabilities and wanted not in facts.toolchains.older_kin, say: "If your own GPU is the one refused, you need a newer PyTorch."}
      - {when: pattern == "too-low", say: "If the error stays, your GPU is too old for these kernels."}
    examples:
      - "GPU 0: NVIDIA GeForce RTX 3090\nnvcc fatal   : Unsupported gpu architecture 'compute_30'\nmake: *** [Makefile:170: kernels.o] Error 1"
      - "GPU 0: NVIDIA GeForce RTX 3090\nTORCH_CUDA_ARCH_LIST=\"7.0;8.6\"\nnvcc fatal   : Unsupported gpu architecture 'compute_70'"
      - "GPU 0: NVIDIA GeForce RTX 5090\nCuda compilation tools, release 12.4, V12.4.131\nnvcc fatal   : Unsupported gpu architecture 'compute_120'"
check: {say: Run the build again; it should get past this step.}
