python: '3.11'
setup:
- uv pip install flask==2.2.5 werkzeug==2.2.3 flask-sqlalchemy==2.5.1
- printf '%s\n' 'from flask import Flask' 'from flask_sqlalchemy import SQLAlchemy' '' 'app = Flask(__name__)' 'app.config["SQLALCHEMY_DATABASE_URI"] = "sqlite:///app.db"' 'db = SQLAlchemy(app)' > app.py
fails: python app.py
known_fix:
- pip install "sqlalchemy<2"
