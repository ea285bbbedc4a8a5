place: dockerfile
stand_in: A script plays Docker's builder.
setup: [deactivate]
fails: RUN pip install six
