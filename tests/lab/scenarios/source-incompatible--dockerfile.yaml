machine: pythons
place: dockerfile
stand_in: A script plays Docker's builder.
before: [RUN python3.12 -m venv /opt/venv, 'ENV PATH="/opt/venv/bin:$PATH"']
fails: RUN pip install greenlet==1.1.3
goal: RUN python -c "import greenlet"
