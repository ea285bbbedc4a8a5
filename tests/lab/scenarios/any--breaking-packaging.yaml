python: '3.10'
before:
- pip install dparse==0.6.2 safety==2.3.3
fails: safety --version
known_fix:
- pip install "packaging<22" "setuptools<70"
