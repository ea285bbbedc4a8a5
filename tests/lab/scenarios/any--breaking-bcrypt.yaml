python: '3.12'
setup:
- printf 'from passlib.context import CryptContext\n\nprint(CryptContext(schemes=["bcrypt"]).hash("example"))\n' > seed.py
before:
- pip install "passlib[bcrypt]==1.7.4"
fails: python seed.py
known_fix:
- pip install "bcrypt<4.1"
