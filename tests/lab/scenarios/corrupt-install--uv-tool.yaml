machine: managers
setup:
  - deactivate
  - uv tool install jsonschema
  - cp --remove-destination /dev/null $(uv tool dir)/jsonschema/lib/python3*/site-packages/rpds/rpds*.so
fails: jsonschema --version
sync: [uv tool upgrade --reinstall jsonschema]
