machine: managers
setup:
  - deactivate
  - uv tool install jsonschema
  - truncate --size 40 $(uv tool dir)/jsonschema/lib/python3*/site-packages/rpds/rpds*.so
fails: jsonschema --version
sync: [uv tool upgrade --reinstall jsonschema]
