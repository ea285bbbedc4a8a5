format: 1
mode: comment
min-confidence: medium
ask: true
labels:
  failure: install-failure
  needs-info: "install: needs-info"
  opt-out: no-triage
  families: {cuda: "area: cuda"}
also-answer: [closed]
disable: [dependency-conflict]
package: fbgemm-gpu
install-guide: https://example.org/install
notify: ["@your-org/releases"]
wording:
  gpu-architecture-unsupported:
    extra: Our wheels need compute capability 7.0 or more.
signatures: .github/install-triage
