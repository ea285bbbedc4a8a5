place: dockerfile
stand_in: A script plays Docker's builder.
before: [RUN python3 -m venv /opt/venv, 'ENV PATH="/opt/venv/bin:$PATH"', RUN pip install flask==2.0.3]
fails: RUN python -c "import flask"
