machine: managers
setup: [deactivate, echo 'import yaml; from flask import Flask; app = Flask(__name__)' > app.py]
before: [pipx install flask]
fails: flask routes
sync: [pipx reinstall flask]
