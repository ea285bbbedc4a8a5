# conda's linker does not find the libraries that the system's libgcrypt needs.
machine: conda
project: checksum
setup: [sudo apt-get install -y libgcrypt20-dev]
fails: pip install .
unproven: The lab has not run the cure, which installs conda's compilers.
