setup: [sudo apt-get install -y gcc libc6-dev]
index: false
fails: uv pip install netifaces==0.11.0
