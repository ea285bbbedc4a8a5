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
   generic_scaled_masked_softmax_cuda, fast_layer_norm, xentropy_cuda, group_norm_cuda]
# A Python-only build imports too.
check: import torch, amp_C
install_guide: https://github.com/NVIDIA/apex#from-source
optional: true
rebuild:
  least: {torch: "2.6"}
  repository: https://github.com/NVIDIA/apex
  env: {APEX_CPP_EXT: "1", APEX_CUDA_EXT: "1"}
  needs: [ninja, packaging, setuptools, wheel]
  options: [--no-build-isolation, --no-cache-dir, --force-reinstall, --no-deps]
  architectures_variable: TORCH_CUDA_ARCH_LIST
  guide: https://github.com/NVIDIA/apex#from-source
