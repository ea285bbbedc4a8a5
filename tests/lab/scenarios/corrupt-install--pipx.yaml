machine: managers
setup:
  - deactivate
  - pipx install jsonschema
  - cp --remove-destination /dev/null $(pipx environment --value PIPX_LOCAL_VENVS)/jsonschema/lib/python3*/site-packages/rpds/rpds*.so
fails: jsonschema --version
sync: [pipx reinstall jsonschema]
