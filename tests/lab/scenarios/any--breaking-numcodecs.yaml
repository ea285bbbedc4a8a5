python: '3.12'
before:
- uv pip install zarr==2.18.2
fails: python -c "import zarr"
known_fix:
- pip install "numcodecs<0.16"
