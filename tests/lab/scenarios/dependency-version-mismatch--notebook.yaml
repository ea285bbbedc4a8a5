place: notebook
before: ['%pip install flask==2.0.3']
fails: import flask
