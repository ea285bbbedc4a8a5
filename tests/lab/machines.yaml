# The machines that scenarios start from. `build` runs once, on top of `from`; `enter` runs in every shell.
# The user is `dev`, with sudo. /mnt holds the projects and what `supply` brings from the host.

debian: # Debian 12 without a compiler, and a virtual environment with the newest pip, setuptools and uv
  build:
    - sudo apt-get update && sudo apt-get install -y python3 python3-venv python3-pip
    - mkdir project && python3 -m venv project/.venv
    - project/.venv/bin/pip install --no-cache-dir --upgrade pip setuptools uv
    - sudo cp project/.venv/bin/uv /usr/local/bin/ && project/.venv/bin/pip uninstall -y uv
  enter: [cd ~/project, . .venv/bin/activate]

compilers:
  from: debian
  build:
    - sudo apt-get install -y g++ make python3-dev git pkg-config
    - git config --global user.name dev && git config --global user.email dev@example.org

torch:
  from: compilers
  supply: torch
  wheel: torch==2.13.0+cpu
  build: [pip install --no-cache-dir --no-compile /mnt/torch-2.13.0*.whl numpy ninja]

conda: # conda itself, set up as Miniforge is
  from: compilers
  supply: micromamba
  build:
    - "echo 'channels: [conda-forge]' > ~/.condarc"
    - /mnt/micromamba create --yes --root-prefix /tmp/mamba --prefix ~/miniforge3 conda && rm -rf /tmp/mamba
    - ~/miniforge3/bin/conda create --yes --quiet --name ml python=3.9 pip libstdcxx-ng=9.5
  enter: [deactivate, . ~/miniforge3/etc/profile.d/conda.sh, conda activate ml]

cuda: # NVIDIA's compiler and runtime from its wheels, where its installer would put them. No driver, and not on PATH.
  from: compilers
  supply: micromamba
  build:
    - sudo apt-get install -y cmake
    - pip install --no-cache-dir --target /tmp/toolkit "cuda-toolkit[nvcc,cudart,cccl,nvrtc,crt,nvvm]==13.0.*"
    - sudo mv /tmp/toolkit/nvidia/cu13 /usr/local/cuda-13.0 && sudo ln -s cuda-13.0 /usr/local/cuda
    - sudo ln -s lib /usr/local/cuda/lib64 && sudo ln -s libcudart.so.13 /usr/local/cuda/lib/libcudart.so
    - echo /usr/local/cuda/lib64 | sudo tee /etc/ld.so.conf.d/cuda.conf && sudo ldconfig

pythons: # python3.8 to python3.14, of which 3.11 is Debian's
  from: compilers
  supply: micromamba
  build:
    - sudo install -d -o dev /opt/python
    - >-
      for v in 3.8 3.9 3.10 3.12 3.13 3.14; do
      /mnt/micromamba create -y -r /tmp/mamba -p /opt/python/$v -c conda-forge python=$v
      && sudo ln -s /opt/python/$v/bin/python$v /usr/local/bin/; done
    - rm -rf /tmp/mamba && python3.8 -V && python3.9 -V && python3.10 -V && python3.12 -V && python3.13 -V && python3.14 -V

managers: # Poetry, pipx, and in ~/kernel an environment for notebooks that is not the shell's
  from: pythons
  build:
    - sudo install -d -o dev /opt/tools
    - >-
      for tool in poetry pipx; do UV_TOOL_DIR=/opt/tools UV_TOOL_BIN_DIR=/opt/tools/bin
      uv tool install --no-cache --compile-bytecode --python /usr/bin/python3 $tool
      && sudo ln -s /opt/tools/bin/$tool /usr/local/bin/; done
    - poetry --version && pipx --version
    - /usr/bin/python3 -m venv ~/kernel && uv pip install --no-cache --compile-bytecode --python ~/kernel --upgrade pip ipykernel
