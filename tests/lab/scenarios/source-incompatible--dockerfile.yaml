python: "3.12"
place: dockerfile
stand_in: A script plays Docker's builder.
fails: RUN pip install greenlet==1.1.3
goal: RUN python -c "import greenlet"
