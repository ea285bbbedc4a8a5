format: 1
name: onnxruntime
title: ONNX Runtime
source: The requirements of its CUDA execution provider, and its wheels and their extras
uses_torch: false
distributions: [onnxruntime-gpu, onnxruntime-directml, onnxruntime-openvino, onnxruntime-rocm, onnxruntime-migraphx]
gpu_check: import onnxruntime as o; assert 'CUDAExecutionProvider' in o.get_available_providers()
install_guide: https://onnxruntime.ai/docs/install/
no_gpu: {macos: "`onnxruntime-gpu` is for NVIDIA's GPUs. On a Mac, use `onnxruntime`."}
built_with:
  - {versions: "1.27+", cuda: "13", cudnn: "9", requirement: onnxruntime-gpu>=1.27}
  - {versions: "1.19-1.26", cuda: "12", cudnn: "9", requirement: "onnxruntime-gpu>=1.19,<1.27"}
  - {versions: "1.7-1.18", cuda: "11", cudnn: "8", requirement: onnxruntime-gpu==1.18.1}
wheel_defaults: {platforms: [linux-x86_64, windows-x86_64]}
wheels:
  - {builds: [cu13], python: "3.11-3.14", requirement: onnxruntime-gpu>=1.27}
  - {builds: [cu13], python: "3.11-3.14", platforms: [linux-aarch64], requirement: onnxruntime-gpu>=1.29}
  - {builds: [cu12], python: "3.8-3.14", requirement: "onnxruntime-gpu>=1.19,<1.27"}
  - {builds: [cu11], python: "3.8-3.12", requirement: onnxruntime-gpu==1.18.1}
  - {builds: [cpu], python: "3.8-3.14", platforms: [linux-x86_64, linux-aarch64, windows-x86_64, macos-aarch64]}
  - {builds: [cpu], python: "3.8-3.13", platforms: [macos-x86_64]}
