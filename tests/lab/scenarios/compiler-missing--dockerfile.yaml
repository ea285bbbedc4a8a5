place: dockerfile
stand_in: A script plays Docker's builder.
fails: RUN pip install netifaces==0.11.0
