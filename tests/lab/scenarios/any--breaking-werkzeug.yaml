python: '3.11'
setup:
- uv pip install Flask==2.2.5 Flask-Login==0.6.2
- printf 'from flask import Flask\nfrom flask_login import LoginManager\n\napp = Flask(__name__)\nLoginManager(app)\n' > app.py
fails: python app.py
known_fix:
- pip install --upgrade Flask-Login
