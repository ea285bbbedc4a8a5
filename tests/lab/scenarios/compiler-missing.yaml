index: false
fails: pip install netifaces==0.11.0
