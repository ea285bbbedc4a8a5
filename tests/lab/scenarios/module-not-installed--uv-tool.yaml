machine: managers
setup: [deactivate, echo 'import yaml; from flask import Flask; app = Flask(__name__)' > app.py]
before: [uv tool install flask]
fails: flask routes
sync: [uv tool upgrade --reinstall flask]
