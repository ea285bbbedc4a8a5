import os
import subprocess
import sysconfig

from setuptools import setup

# The package ships a program, built with the compiler that Python names.
compiler = os.environ.get("CC") or sysconfig.get_config_var("CC")
subprocess.run([*compiler.split(), "checksum.c", "-lgcrypt", "-o", "checksum"], check=True)
setup(name="checksum", version="1.0", data_files=[("bin", ["checksum"])])
