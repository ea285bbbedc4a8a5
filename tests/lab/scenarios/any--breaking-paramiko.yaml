python: '3.12'
setup:
- printf "import pysftp\n\nprint(pysftp.Connection)\n" > upload.py
before:
- pip install pysftp
fails: python upload.py
known_fix:
- pip install "paramiko<4"
