# NVIDIA's libraries by the stem of their file names (libSTEM.so.N, STEM64_N.dll).
format: 1
source: The file lists of NVIDIA's wheels for CUDA 11, 12 and 13; torch-builds.yaml and releases/torch.yaml

# wheel   the distribution, without the -cu11 or -cu12 that it carries before CUDA 13
# folder  its folder under nvidia/. From CUDA 13 on, the toolkit's own libraries share nvidia/cu13
# cuda    the CUDA major version for each N, or `same`. An N that several share is left out
# held    where the rule is not `same`, the CUDA major versions whose wheel holds each N, the likeliest first
# since   the first CUDA major version whose wheel can be named, if not 11
# apart   released apart from the toolkit, so it keeps its suffix and folder
# variable  where builds look for it, if its headers do not come with the toolkit
libraries:
  cudart: {name: the CUDA runtime, wheel: nvidia-cuda-runtime, folder: cuda_runtime, cuda: same}
  cublas*: {name: cuBLAS, wheel: nvidia-cublas, folder: cublas, cuda: same}
  nvrtc*: {name: NVRTC, wheel: nvidia-cuda-nvrtc, folder: cuda_nvrtc, cuda: same}
  nvjitlink: {name: nvJitLink, wheel: nvidia-nvjitlink, folder: nvjitlink, cuda: same}
  cupti: {name: CUPTI, wheel: nvidia-cuda-cupti, folder: cuda_cupti, cuda: same, since: 12}  # CUDA 11's N has the minor too
  npp*: {name: NPP, wheel: nvidia-npp, folder: npp, cuda: same}
  nvjpeg: {name: nvJPEG, wheel: nvidia-nvjpeg, folder: nvjpeg, cuda: same}
  cufft*: {name: cuFFT, wheel: nvidia-cufft, folder: cufft, cuda: {"11": "12", "12": "13"}, held: {"10": ["11"], "11": ["12"], "12": ["13"]}}
  cusparselt: {name: cuSPARSELt, wheel: nvidia-cusparselt, apart: true, since: 12}
  cusparse: {name: cuSPARSE, wheel: nvidia-cusparse, folder: cusparse, cuda: {"10": "10", "11": "11"}, held: {"11": ["11"], "12": ["12", "13"]}}
  cusolver*: {name: cuSOLVER, wheel: nvidia-cusolver, folder: cusolver, cuda: {"12": "13"}, held: {"11": ["12", "11"], "12": ["13"]}}
  curand: {name: cuRAND, wheel: nvidia-curand, folder: curand}
  cufile: {name: cuFile, wheel: nvidia-cufile, folder: cufile, since: 12}
  cudnn*: {name: cuDNN, wheel: nvidia-cudnn, folder: cudnn, variable: CUDNN_PATH, apart: true, held: {"8": ["12", "11"], "9": ["12", "11", "13"]}}
  nccl: {name: NCCL, wheel: nvidia-nccl, folder: nccl, variable: NCCL_HOME, apart: true}
  nvshmem*: {name: NVSHMEM, wheel: nvidia-nvshmem, folder: nvshmem, apart: true, since: 12}
  nvtoolsext: {name: NVTX}
  nvinfer* nvonnxparser: {name: TensorRT}
  cutensor*: {name: cuTENSOR}

# The build of torch to name when the report says nothing of the machine: it runs on driver 525 and later, and on
# Turing to Blackwell.
broadest_build: cu128

# When the reporter's Python is unknown, a remedy names an index and lets pip choose the release. The index is one of
# this release's, the last with the build above. Each index needs at least the Python of its first release.
broadest_release: "2.11"
oldest_python: {cu118: "3.8", cu126: "3.9", cu128: "3.9", cu130: "3.10"}

# A package's separate distribution for machines without a GPU.
cpu_builds:
  fbgemm_gpu*: {gpu: fbgemm-gpu, cpu: fbgemm-gpu-cpu}
  onnxruntime: {gpu: onnxruntime-gpu, cpu: onnxruntime}
  paddle: {gpu: paddlepaddle-gpu, cpu: paddlepaddle}

# What a package loads, by the keys above. With only the library that its error names, it would stop at the next.
loaded_together:
  onnxruntime: [cudart, cublas*, nvrtc*, cufft*, curand]
  tensorflow: [cudart, cublas*, cufft*, curand, cusolver*, cusparse]
  llama-cpp-python: [cudart, cublas*]
