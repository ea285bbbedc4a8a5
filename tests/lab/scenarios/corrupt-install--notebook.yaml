place: notebook
setup:
  - ~/kernel/bin/pip install bcrypt==4.2.0
  - truncate --size 40 ~/kernel/lib/python3*/site-packages/bcrypt/_bcrypt*.so
fails: import bcrypt
