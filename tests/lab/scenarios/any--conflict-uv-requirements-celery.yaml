python: '3.12'
setup:
- printf "celery==5.4.0\nflower==2.0.1\nkombu==5.2.4\n" > requirements.txt
fails: uv pip install -r requirements.txt
goal: uv pip install -r requirements.txt && python -c "import flower; from celery import Celery; Celery()"
known_fix:
- sed -i s/kombu==5.2.4/kombu==5.4.2/ requirements.txt
