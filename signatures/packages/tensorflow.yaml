format: 1
name: tensorflow
title: TensorFlow
source: Its guide to installing with pip, and its wheels and their and-cuda extra
uses_torch: false
distributions: [tensorflow-cpu, tensorflow-gpu, tensorflow-intel, tensorflow-cpu-aws, tensorflow-macos, tensorflow-rocm, tf-nightly]
gpu_check: import tensorflow as tf; assert tf.config.list_physical_devices('GPU')
install_guide: https://www.tensorflow.org/install/pip
cpu_features: [AVX]
brings_cuda: true
no_gpu:
  windows: TensorFlow 2.10 is the last release that uses a GPU on Windows itself. Later ones do so in WSL 2.
  macos: TensorFlow has no official GPU support on macOS.
built_with:
  - {versions: "2.18+", cuda: "12.5", cudnn: "9", requirement: tensorflow>=2.18}
  - {versions: "2.16-2.17", cuda: "12.3", cudnn: "8.9", requirement: "tensorflow>=2.16,<2.18"}
  - {versions: "2.15", cuda: "12.2", cudnn: "8.9"}
  - {versions: "2.14", cuda: "11.8", cudnn: "8.7", requirement: tensorflow==2.14.1}
  - {versions: "2.10", cuda: "11.2", cudnn: "8.1"}
last_python:
  "1.0-1.12": "3.6"
  "1.13-2.1": "3.7"
  "2.2-2.4": "3.8"
  "2.5-2.7": "3.9"
  "2.8-2.11": "3.10"
  "2.12-2.15": "3.11"
  "2.16-2.19": "3.12"
  "2.20-2.21": "3.13"
  "2.22": "3.14"
wheels:
  - {cuda: "12+", python: "3.9-3.14", requirement: "tensorflow[and-cuda]>=2.15.1"}
  - {builds: [cpu], python: "3.8-3.14", platforms: [linux-x86_64, linux-aarch64, windows-x86_64, macos-aarch64]}
  - {builds: [cpu], python: "3.8-3.12", platforms: [macos-x86_64]}
