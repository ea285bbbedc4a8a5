place: dockerfile
stand_in: A script plays Docker's builder.
before: [RUN pip install flask==2.0.3]
fails: RUN python -c "import flask"
