format: 1
name: bitsandbytes
source: The README and sources of bitsandbytes-foundation/bitsandbytes
uses_torch: true
modules: [bitsandbytes, libbitsandbytes*]
operators: [bitsandbytes]
install_guide: https://huggingface.co/docs/bitsandbytes/main
