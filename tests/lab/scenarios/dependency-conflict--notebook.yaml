place: notebook
fails: '%pip install flask==3.0.3 werkzeug==2.3.8'
goal: import flask
