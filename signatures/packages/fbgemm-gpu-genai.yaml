format: 1
name: fbgemm-gpu-genai
source: Its wheels, and pytorch/FBGEMM's setup.py
uses_torch: true
module: fbgemm_gpu.experimental.gen_ai
modules: [fbgemm_gpu_experimental_gen_ai*]
install_guide: https://pytorch.org/FBGEMM
platforms: [linux]
releases: {table: fbgemm-gpu-genai}
