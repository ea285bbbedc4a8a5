machine: conda
before: [conda env list]
fails: pip install django==5.1
