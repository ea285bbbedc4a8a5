format: 1
name: ctranslate2
title: CTranslate2
source: OpenNMT/CTranslate2's changelog and installation guide
uses_torch: false
gpu_check: import ctranslate2; assert ctranslate2.get_cuda_device_count()
install_guide: https://github.com/OpenNMT/CTranslate2/blob/master/docs/installation.md
no_gpu: {macos: CTranslate2 uses a GPU only on Linux and Windows.}
built_with:
  - {versions: "4.5+", cuda: "12", cudnn: "9", requirement: ctranslate2>=4.5}
  - {versions: "4.0-4.4", cuda: "12", cudnn: "8", requirement: "ctranslate2>=4,<4.5"}
  - {versions: "3", cuda: "11", cudnn: "8", requirement: "ctranslate2>=3,<4"}
