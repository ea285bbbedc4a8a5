format: 1
name: llama-cpp-python
source: abetlen/llama-cpp-python's README, changelog and wheel workflows
uses_torch: false
module: llama_cpp
gpu_check: import llama_cpp; assert llama_cpp.llama_supports_gpu_offload()
install_guide: https://github.com/abetlen/llama-cpp-python#installation
backends: [cuda, rocm, metal, cpu]
jobs_variable: CMAKE_BUILD_PARALLEL_LEVEL
# Without the last three, a build that is not native still assumes AVX2.
portable_env: {CMAKE_ARGS: -DGGML_NATIVE=off -DGGML_AVX2=off -DGGML_FMA=off -DGGML_F16C=off}
# The default index has only the source. From 0.3.20 on, one wheel serves every Python.
wheel_defaults:
  extra_index: https://abetlen.github.io/llama-cpp-python/whl/{variant}
  platforms: [linux-x86_64, windows-x86_64]
  python: "3.8+"
wheels:
  - {cuda: "13.2-13.9", extra_index: "https://abetlen.github.io/llama-cpp-python/whl/cu132"}
  - {cuda: "13.0-13.1", extra_index: "https://abetlen.github.io/llama-cpp-python/whl/cu130"}
  - {cuda: "12.5-12.9", extra_index: "https://abetlen.github.io/llama-cpp-python/whl/cu125"}
  - {builds: [cu118, cu124]}
  - {builds: [cu121, cu122, cu123], platforms: [linux-x86_64]}
  - {builds: [rocm7.2], platforms: [linux-x86_64], extra_index: "https://abetlen.github.io/llama-cpp-python/whl/rocm72"}
  - {builds: [metal], platforms: [macos-aarch64]}
  - {builds: [cpu], platforms: [linux-x86_64, linux-aarch64, windows-x86_64, macos-aarch64]}
rebuild:
  requirement: llama-cpp-python
  guide: https://github.com/abetlen/llama-cpp-python#supported-backends
  cases:
    - {when: {backends: [cuda]}, env: {CMAKE_ARGS: -DGGML_CUDA=on}}
    - {when: {backends: [rocm]}, env: {CMAKE_ARGS: -DGGML_HIP=on}}
    - when: {backends: [metal]}
      env: {CMAKE_ARGS: -DCMAKE_OSX_ARCHITECTURES=arm64 -DCMAKE_APPLE_SILICON_PROCESSOR=arm64 -DGGML_METAL=on}
