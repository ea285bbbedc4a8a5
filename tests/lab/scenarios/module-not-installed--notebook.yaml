# `!pip` belongs to the shell's Python, not the kernel's.
place: notebook
before: ['!pip install pyyaml']
fails: import yaml
