# What the resolver is told beforehand.
source: Each project's files in the default index, and the requirements of torch's wheels.

# Left out of a resolution unless one of them is asked for: they are many and large, and torch pins them all.
cuda_wheels:
  stems:
    [nvidia-cublas, nvidia-cuda-cupti, nvidia-cuda-nvrtc, nvidia-cuda-runtime, nvidia-cudnn, nvidia-cufft, nvidia-cufile,
     nvidia-curand, nvidia-cusolver, nvidia-cusparse, nvidia-cusparselt, nvidia-nccl, nvidia-nvjitlink, nvidia-nvshmem,
     nvidia-nvtx]
  suffixes: ["", -cu11, -cu12, -cu13]

# Common dependencies in pure Python, with no wheel and no requirements. Others are found out when they block a
# resolution. These would not block it: the resolver would fall back to an old release of what requires them.
source_only:
  antlr4-python3-runtime: ["4.8", "4.9.3"]
  docopt: ["0.6.2"]
  jieba: ["0.42.1"]
  wget: ["3.2"]
