from setuptools import Extension, setup

# --no-allow-shlib-undefined makes the linker follow what libgcrypt needs, as it does for any program.
extension = Extension(
    "checksum", ["checksum.c"], libraries=["gcrypt"], extra_link_args=["-Wl,--no-allow-shlib-undefined"]
)
setup(name="checksum", version="1.0", ext_modules=[extension])
