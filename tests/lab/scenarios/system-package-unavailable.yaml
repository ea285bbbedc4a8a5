place: dockerfile
stand_in: A script plays Docker's builder.
fails: RUN apt-get update && apt-get install -y netcat
unproven: The reporter has to change the name in their own line.
