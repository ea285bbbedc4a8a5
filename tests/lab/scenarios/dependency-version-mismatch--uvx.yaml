setup: [deactivate, 'uvx() { uv tool run "$@"; }']
fails: uvx flask==2.0.3 --version
