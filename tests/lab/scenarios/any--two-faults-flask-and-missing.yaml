python: '3.9'
setup:
- uv pip install Flask==1.1.4 "MarkupSafe>=2.1"
- printf 'from flask import Flask\nfrom dotenv import load_dotenv\n\nload_dotenv()\napp = Flask(__name__)\n' > app.py
fails: python app.py
known_fix:
- pip install MarkupSafe==2.0.1 python-dotenv
