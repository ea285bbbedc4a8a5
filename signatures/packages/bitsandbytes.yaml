format: 1
name: bitsandbytes
source: The README and sources of bitsandbytes-foundation/bitsandbytes
uses_torch: true
modules: [bitsandbytes, libbitsandbytes*]
operators: [bitsandbytes]
install_guide: https://huggingface.co/docs/bitsandbytes/main
diagnostic_module: bitsandbytes
# Its one wheel holds the library for each CUDA and ROCm, so the newest release is the fix for a missing one.
upgrade_fixes_build: true
