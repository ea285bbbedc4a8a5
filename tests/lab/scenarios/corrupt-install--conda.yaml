machine: conda
setup:
  - pip install bcrypt==4.2.0
  - truncate --size 40 $CONDA_PREFIX/lib/python3*/site-packages/bcrypt/_bcrypt*.so
fails: python -c "import bcrypt"
