index: false
fails: uv pip install netifaces==0.11.0
