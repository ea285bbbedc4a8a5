mode: label-only
package:
  name: acme-inline
  rebuild: {requirement: acme-inline, options: [--no-build-isolation]}
wording:
  acme-kernels-stale: {diagnosis: Our kernels are old., fix: Run our updater.}
signatures: .github/install-triage
