machine: managers
setup: [deactivate]
before: [pipx install flask==2.0.3]
fails: flask --version
sync: [pipx reinstall flask]
