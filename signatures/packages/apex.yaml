format: 1
name: apex
source: NVIDIA/apex's setup.py, requirements.txt and README
uses_torch: true
# The default index's package of this name is an unrelated project.
on_default_index: false
modules:
  [apex, apex_C, amp_C, syncbn, mlp_cuda, fused_layer_norm_cuda, fused_dense_cuda, fused_adam_cuda, fused_lamb_cuda,
   fused_weight_gradient_mlp_cuda, fused_rotary_positional_embedding, distributed_adam_cuda, distributed_lamb_cuda,
   scaled_softmax_cuda, scaled_masked_softmax_cuda, scaled_upper_triang_masked_softmax_cuda,
   generic_scaled_masked_softmax_cuda, fast_layer_norm, xentropy_cuda, group_norm_cuda, group_norm_v2_cuda,
   permutation_search_cuda, focal_loss_cuda, fused_index_mul_2d, transducer_joint_cuda, transducer_loss_cuda, cudnn_gbn_lib,
   peer_memory_cuda, nccl_p2p_cuda, fast_bottleneck, fused_conv_bias_relu, _apex_nccl_allocator]
# A Python-only build imports too.
check: import torch, amp_C
install_guide: https://github.com/NVIDIA/apex#from-source
jobs_variable: MAX_JOBS
optional: true
rebuild:
  backends: [cuda]
  least: {torch: "2.6"}
  repository: https://github.com/NVIDIA/apex
  env: {APEX_CPP_EXT: "1", APEX_CUDA_EXT: "1"}
  needs: [ninja, packaging, setuptools, wheel]
  options: [--no-build-isolation]
  architectures_variable: TORCH_CUDA_ARCH_LIST
  guide: https://github.com/NVIDIA/apex#from-source
  module_env:
    distributed_adam_cuda: {APEX_DISTRIBUTED_ADAM: "1"}
    distributed_lamb_cuda: {APEX_DISTRIBUTED_LAMB: "1"}
    permutation_search_cuda: {APEX_PERMUTATION_SEARCH: "1"}
    bnp: {APEX_BNP: "1"}
    xentropy_cuda: {APEX_XENTROPY: "1"}
    focal_loss_cuda: {APEX_FOCAL_LOSS: "1"}
    group_norm_cuda: {APEX_GROUP_NORM: "1"}
    group_norm_v2_cuda: {APEX_GROUP_NORM: "1"}
    fused_index_mul_2d: {APEX_INDEX_MUL_2D: "1"}
    fused_adam_cuda: {APEX_DEPRECATED_FUSED_ADAM: "1"}
    fused_lamb_cuda: {APEX_DEPRECATED_FUSED_LAMB: "1"}
    fast_layer_norm: {APEX_FAST_LAYER_NORM: "1"}
    transducer_joint_cuda: {APEX_TRANSDUCER: "1"}
    transducer_loss_cuda: {APEX_TRANSDUCER: "1"}
    cudnn_gbn_lib: {APEX_CUDNN_GBN: "1"}
    peer_memory_cuda: {APEX_PEER_MEMORY: "1"}
    nccl_p2p_cuda: {APEX_NCCL_P2P: "1"}
    fast_bottleneck: {APEX_FAST_BOTTLENECK: "1", APEX_PEER_MEMORY: "1", APEX_NCCL_P2P: "1"}
    fused_conv_bias_relu: {APEX_FUSED_CONV_BIAS_RELU: "1"}
    _apex_nccl_allocator: {APEX_NCCL_ALLOCATOR: "1"}
