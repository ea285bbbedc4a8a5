format: 1
name: triton
source: The wheels of triton-windows, and the triton that each release of torch declares
uses_torch: false
distributions: [triton-windows]
install_guide: https://github.com/triton-lang/triton
unsupported: {macos: Triton has no wheels for macOS. Run the program without its Triton kernels.}
# On Linux, torch brings its own. Windows has a separate port, whose series must be the one that torch goes with.
wheel_defaults: {platforms: [windows-x86_64]}
wheels:
  - {torch: "2.14", python: "3.10-3.14", requirement: "triton-windows>=3.8,<3.9"}
  - {torch: "2.12-2.13", python: "3.10-3.14", requirement: "triton-windows>=3.7,<3.8"}
  - {torch: "2.10-2.11", python: "3.10-3.14", requirement: "triton-windows>=3.6,<3.7"}
  - {torch: "2.9", python: "3.10-3.14", requirement: "triton-windows>=3.5,<3.6"}
  - {torch: "2.8", python: "3.9-3.13", requirement: "triton-windows>=3.4,<3.5"}
  - {torch: "2.7", python: "3.9-3.13", requirement: "triton-windows>=3.3,<3.4"}
  - {torch: "2.6", python: "3.9-3.13", requirement: "triton-windows>=3.2,<3.3"}
  - {torch: "2.5", python: "3.9-3.12", requirement: "triton-windows>=3.1,<3.2"}
