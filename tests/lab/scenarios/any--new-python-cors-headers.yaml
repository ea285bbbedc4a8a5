python: '3.11'
setup:
- uv pip install "django<5" django-cors-headers==2.4.0
- django-admin startproject shop .
- printf 'INSTALLED_APPS += ["corsheaders"]\n' >> shop/settings.py
fails: python manage.py check
known_fix:
- pip install --upgrade django-cors-headers
