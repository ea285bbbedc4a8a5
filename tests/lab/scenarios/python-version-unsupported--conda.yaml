machine: conda
before: [conda env list]
index: false
fails: pip install django==5.1
goal: python -c "import django"
