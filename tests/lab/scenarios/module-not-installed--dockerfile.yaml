place: dockerfile
stand_in: A script plays Docker's builder.
fails: RUN python -c "import yaml"
