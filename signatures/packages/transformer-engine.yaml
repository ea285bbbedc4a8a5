format: 1
name: transformer-engine
source: NVIDIA/TransformerEngine's README and pyproject.toml
uses_torch: true
distributions: [transformer-engine-torch, transformer-engine-cu12, transformer-engine-cu13]
modules: [transformer_engine, transformer_engine_*, libtransformer_engine]
check: import transformer_engine.pytorch
namespaces: [transformer_engine]
install_guide: https://docs.nvidia.com/deeplearning/transformer-engine/user-guide/installation.html
title: Transformer Engine
jobs_variable: MAX_JOBS
platforms: [linux]
optional: true
rebuild:
  backends: [cuda]
  least: {python: "3.10", torch: "2.1"}
  requirement: git+https://github.com/NVIDIA/TransformerEngine.git@stable
  env: {NVTE_FRAMEWORK: pytorch}
  needs: [cmake, ninja, nvidia-cudnn-frontend, pip, "pybind11[global]", setuptools, wheel, einops, nvdlfw-inspect, onnx, onnxscript, pydantic]
  options: [--no-build-isolation]
  architectures_variable: NVTE_CUDA_ARCHS
  architectures_style: "80;90"
  guide: https://docs.nvidia.com/deeplearning/transformer-engine/user-guide/installation.html#installation-from-source
