machine: managers
setup: [deactivate]
fails: pipx install sqlparse==0.4.99
goal: sqlformat --version
sync: [pipx reinstall sqlparse]
