place: dockerfile
stand_in: A script plays Docker's builder.
index: false
fails: RUN pip install netifaces==0.11.0
