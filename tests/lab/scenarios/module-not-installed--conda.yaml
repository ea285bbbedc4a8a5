machine: conda
before: [conda install --yes --quiet six]
fails: python -c "import yaml"
sync: [conda install --yes --quiet idna]
