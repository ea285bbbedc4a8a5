format: 1
name: acme-full
source: Every field of a profile
distributions: [acme-full-cpu]
on_default_index: true
module: acme_full
modules: [acme_full, "acme_full_*"]
check: import acme_full.ops
namespaces: [acmefull]
operators: [acmefull]
library: _C*.so
install_guide: https://acme.example/install
application: false
optional: true
pins_torch: false
platforms: [linux]
min_capability: "7.0"
known_bad: [{versions: "2.0.1,2.0.2", why: They lack a library., source: CHANGELOG.md}]
wheel_defaults: {python: "3.9-3.13", platforms: [linux-x86_64]}
wheels:
  - version: 2.1.0
    torch: "2.4-2.6,2.10+"
    builds: [cu12]
    cxx11: [false, true]
    requirement: "https://acme.example/{name}-{version}+cu{cuda_major}torch{torch}abi{cxx11}-{python_tag}.whl"
  - {torch: "2.3", requirement: "{name}", find_links: "https://acme.example/{variant}.html"}
rebuild:
  repository: https://acme.example/full.git
  ref: main
  tag: v{version}
  least: {python: "3.9", torch: "2.1"}
  directory: native
  recursive: true
  env: {ACME_CUDA: "1"}
  needs: [ninja]
  command: python setup.py install
  cpu_command: {"1.0+": python setup.py install --cpu}
  guide: https://acme.example/build
  architectures_flag: --archs
  architectures_style: 80;90
  architectures_known: ["8.0", "9.0"]
