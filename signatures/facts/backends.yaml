# How to tell which back end a build setting is for, in a profile that does not say.
format: 1
source: The build options of llama.cpp, PyTorch, CuPy and NVIDIA's apex, and pip's options
# Matched against the runs of letters in a variable, a flag or a requirement.
words:
  cuda: cuda cudacxx cudaarchs cublas cudnn nvcc nvidia tensorrt
  rocm: rocm hip hipcc hipcxx hipblas amdgpu
  metal: metal mps
# Turning another back end off is harmless, and often needed.
"off": 0 off false no
negations: no without disable skip
# Variables that hold a list of flags.
flag_lists: CMAKE_ARGS CFLAGS CXXFLAGS LDFLAGS NVCC_APPEND_FLAGS
options_with_a_value: -C --config-settings --build-option --global-option --extra-index-url --index-url --find-links -f -i
