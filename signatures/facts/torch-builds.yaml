# What PyTorch's own index holds. The default index's wheels are in releases/torch.yaml.
format: 1
builds:
  source: >-
    PyTorch's "previous versions" page up to 1.13, and pytorch/test-infra's binary build matrix from 2.0 to 2.14. Public
    projects record the builds that these leave out (cu113 for 1.10, cu115, cu129 after 2.8, aarch64 for 2.6, and all of
    2.15) as installed. No source covers 2.16 yet.
  table: |
    torch        linux-x86_64                                 windows-x86_64         linux-aarch64
    1.5-1.6      cpu,cu92,cu101                               -                      -
    1.7          cpu,cu92,cu101,cu110                         cpu,cu101,cu110        -
    1.8.0        cpu,cu111                                    cpu,cu111              -
    1.8.1        cpu,cu101,cu102,cu111,rocm3.10,rocm4.0.1     cpu,cu101,cu102,cu111  -
    1.9          cpu,cu102,cu111                              cpu,cu102,cu111        -
    1.10.0       cpu,cu102,cu111,cu113,rocm4.2                cpu,cu102,cu113        -
    1.10.1       cpu,cu102,cu111,cu113,rocm4.2                cpu,cu102,cu111,cu113  -
    1.10.2       cpu,cu102,cu111,cu113                        cpu,cu102,cu111,cu113  -
    1.11         cpu,cu102,cu113,cu115,rocm4.5.2              cpu,cu113,cu115        -
    1.12         cpu,cu102,cu113,cu116,rocm5.1.1              cpu,cu113,cu116        -
    1.13         cpu,cu116,cu117,rocm5.2                      cpu,cu116,cu117        -
    2.0          cpu,cu117,cu118,rocm5.3,rocm5.4.2            cpu,cu117,cu118        -
    2.1          cpu,cu118,cu121,rocm5.5,rocm5.6              cpu,cu118,cu121        -
    2.2          cpu,cu118,cu121,rocm5.6,rocm5.7              cpu,cu118,cu121        -
    2.3          cpu,cu118,cu121,rocm5.7,rocm6.0              cpu,cu118,cu121        -
    2.4          cpu,cu118,cu121,cu124,rocm6.0,rocm6.1        cpu,cu118,cu121,cu124  -
    2.5          cpu,cu118,cu121,cu124,rocm6.1,rocm6.2        cpu,cu118,cu121,cu124  -
    2.6          cpu,cu118,cu124,cu126,rocm6.1,rocm6.2.4      cpu,cu118,cu124,cu126  cpu,cu126
    2.7          cpu,cu118,cu126,cu128,rocm6.2.4,rocm6.3      cpu,cu118,cu126,cu128  cpu,cu128
    2.8          cpu,cu126,cu128,cu129,rocm6.3,rocm6.4        cpu,cu126,cu128,cu129  cpu,cu129
    2.9.0        cpu,cu126,cu128,cu130,rocm6.3,rocm6.4        cpu,cu126,cu128,cu130  cpu,cu126,cu128,cu130
    2.9.1        cpu,cu126,cu128,cu129,cu130,rocm6.3,rocm6.4  cpu,cu126,cu128,cu130  cpu,cu126,cu128,cu130
    2.10         cpu,cu126,cu128,cu129,cu130,rocm7.0,rocm7.1  cpu,cu126,cu128,cu130  cpu,cu126,cu128,cu130
    2.11         cpu,cu126,cu128,cu129,cu130,rocm7.1,rocm7.2  cpu,cu126,cu128,cu130  cpu,cu126,cu128,cu130
    2.12.0       cpu,cu126,cu130,cu132,rocm7.1,rocm7.2        cpu,cu126,cu130,cu132  cpu,cu126,cu130,cu132
    2.12.1-2.13  cpu,cu126,cu129,cu130,cu132,rocm7.1,rocm7.2  cpu,cu126,cu130,cu132  cpu,cu126,cu130,cu132
    2.14         cpu,cu126,cu130,cu132,rocm7.2,rocm7.14       cpu,cu126,cu130,cu132  cpu,cu126,cu130,cu132
    2.15         cpu,cu132,cu134                              cpu,cu132,cu134        -
architectures:
  source: >-
    pytorch/builder's manywheel scripts up to 2.5; the architecture string in the default wheel's libtorch_python.so
    and the pull requests that changed the list for 2.6 to 2.8; RELEASE.md's CUDA support matrix from 2.9 to 2.14;
    PYTORCH_RELEASES_CODE_CC in the wheels after that.
  table: |
    torch     builds                         x86_64                           aarch64
    1.8-1.12  cu101,cu102                    3.7,5.0,6.0,7.0                  -
    1.8-2.0   cu111,cu113,cu115,cu116,cu117  3.7,5.0,6.0,7.0,7.5,8.0,8.6      -
    2.0-2.5   cu118                          3.7,5.0,6.0,7.0,7.5,8.0,8.6,9.0  -
    2.1-2.8   cu118,cu121,cu124,cu126        5.0,6.0,7.0,7.5,8.0,8.6,9.0      -
    2.7       cu128                          7.5,8.0,8.6,9.0,10.0,12.0        -
    2.8       cu128,cu129                    7.0,7.5,8.0,8.6,9.0,10.0,12.0    -
    2.9-2.14  cu126                          5.0,6.0,7.0,7.5,8.0,8.6,9.0      8.0,9.0
    2.9-2.10  cu128                          7.0,7.5,8.0,8.6,9.0,10.0,12.0    8.0,9.0,10.0,12.0
    2.11      cu128                          7.5,8.0,8.6,9.0,10.0,12.0        8.0,9.0,10.0,12.0
    2.9-2.16  cu130,cu132,cu134              7.5,8.0,8.6,9.0,10.0,12.0        8.0,9.0,10.0,11.0,12.0
local_versions:
  source: PyTorch's "previous versions" page, and the versions inside the default wheels. Others are pinned without one.
  releases:
    linux-x86_64: &x86_64 {torch: 1.5+, torchvision: 0.6+, torchaudio: 2.0+}
    windows-x86_64: *x86_64
    linux-aarch64: {torch: 2.6+}
cxx11_abi:
  source: PyTorch's release notes for 2.6, and the symbols of the default wheels
  builds: {all: 2.7+, cu126: 2.6, rocm6.2.4: 2.6}
undeclared:
  source: Spack's constraints for torch. Releases before 2.3 were compiled against NumPy 1 and cannot use NumPy 2.
  requirements: {numpy<2: 1.5-2.2}
building:
  source: torch/utils/cpp_extension.py imports `packaging` from pkg_resources up to 2.1, and setuptools 70 took that away
  requirements: {setuptools<70: 1.9-2.1}
