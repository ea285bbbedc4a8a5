python: '3.12'
setup:
- printf 'from pydantic import BaseModel, EmailStr\n\n\nclass User(BaseModel):\n    email:EmailStr\n' > models.py
before:
- pip install pydantic
fails: python models.py
known_fix:
- pip install "pydantic[email]"
