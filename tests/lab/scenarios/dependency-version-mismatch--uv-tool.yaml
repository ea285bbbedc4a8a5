machine: managers
setup: [deactivate]
before: [uv tool install flask==2.0.3]
fails: flask --version
sync: [uv tool upgrade --reinstall flask]
