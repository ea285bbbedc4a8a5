format: 1
name: jax
title: JAX
source: The installation guide in jax-ml/jax, and the wheels of jax, jaxlib and their plugins
uses_torch: false
check: import jax.numpy as jnp; print(jnp.ones(2) + 1)
gpu_check: import jax; print(jax.devices('gpu'))
install_guide: https://github.com/jax-ml/jax/blob/main/docs/installation.md
backends: [cuda, rocm, cpu]
brings_cuda: true
no_gpu:
  windows: JAX has no GPU build for Windows. Its Linux build runs in WSL 2.
  macos: JAX does not use a Mac's GPU. Its plain build runs on the processor.
wheels:
  - {builds: [cu13], python: "3.11-3.15", platforms: &linux [linux-x86_64, linux-aarch64], requirement: "jax[cuda13]>=0.7.2"}
  - {cuda: "12+", python: "3.9-3.15", platforms: *linux, requirement: "jax[cuda12]>=0.4.30"}
  - {builds: [rocm7], python: "3.11-3.14", requirement: "jax[rocm7-local]>=0.9.2"}
  - {builds: [cpu], python: "3.9-3.15", platforms: [linux-x86_64, linux-aarch64, windows-x86_64, macos-aarch64]}
