# The well-known projects are those named here under `shared`, `modules` and `others`, and in modules.yaml under
# `distributions`. Only they, and what they require, are sent to the index or stand in a command.
source: Each name and summary was read in the default index. Import names are from the projects' own usage.

# Distributions that install the same folder and overwrite each other. The usual one is first.
shared:
  TTS: [coqui-tts, tts]
  cupy: [cupy-cuda12x, cupy-cuda13x, cupy-cuda11x, cupy]
  cv2: [opencv-python, opencv-python-headless, opencv-contrib-python, opencv-contrib-python-headless]
  faiss: [faiss-cpu, faiss-gpu]
  fasttext: [fasttext, fasttext-wheel]
  fbgemm_gpu: [fbgemm-gpu, fbgemm-gpu-genai]
  haystack: [haystack-ai, farm-haystack]
  hnswlib: [hnswlib, chroma-hnswlib]
  magic: [python-magic, python-magic-bin]
  mlflow: [mlflow, mlflow-skinny]
  mmcv: [mmcv, mmcv-lite, mmcv-full]
  multipart: [python-multipart, multipart]
  onnxruntime: [onnxruntime, onnxruntime-gpu, onnxruntime-directml, onnxruntime-openvino]
  paddle: [paddlepaddle, paddlepaddle-gpu]
  psycopg2: [psycopg2-binary, psycopg2]
  pygame: [pygame, pygame-ce]
  pynvml: [nvidia-ml-py, pynvml]
  tensorflow: [tensorflow, tensorflow-cpu, tensorflow-macos, tensorflow-intel]
  triton: [triton, triton-windows]
  webrtcvad: [webrtcvad, webrtcvad-wheels]
  xgboost: [xgboost, xgboost-cpu]

# Import names that modules.yaml leaves out: further folders of a distribution, tools, names that a project's own
# folder often has, and packages for which `pip install NAME` alone is poor advice.
modules:
  {_argon2_cffi_bindings: argon2-cffi-bindings, _cffi_backend: cffi, _pytest: pytest, _ruamel_yaml: ruamel-yaml-clib,
   _yaml: pyyaml, awq: autoawq, build: build, can: python-can, causal_conv1d: causal-conv1d, clr: pythonnet,
   cmake: cmake, coverage: coverage, cuda.bindings: cuda-bindings, dbus: dbus-python, dgl: dgl,
   distributed: distributed, dlib: dlib, docker: docker, exllamav2: exllamav2, flash_attn: flash-attn,
   flashinfer: flashinfer-python, flit_core: flit-core, gi: pygobject, google.api: googleapis-common-protos,
   google.rpc: googleapis-common-protos, gptqmodel: gptqmodel, gridfs: pymongo, gsplat: gsplat, hatch: hatch,
   horovod: horovod, implicit: implicit, instructor: instructor,
   intel_extension_for_pytorch: intel-extension-for-pytorch, lime: lime, mamba_ssm: mamba-ssm, maturin: maturin,
   mesonbuild: meson, mesonpy: meson-python, mlx: mlx, mlx_lm: mlx-lm, mmdet3d: mmdet3d, mmpose: mmpose,
   mmseg: mmsegmentation, mpl_toolkits: matplotlib, mujoco_py: mujoco-py, mxnet: mxnet, nemo: nemo-toolkit,
   notebook: notebook, nox: nox, objc: pyobjc-core, onnxruntime_genai: onnxruntime-genai,
   opentelemetry.proto: opentelemetry-proto, orbax.checkpoint: orbax-checkpoint, osgeo: gdal, panel: panel, pdm: pdm,
   pip: pip, pipenv: pipenv, pipx: pipx, pkg_resources: setuptools, poetry: poetry, poetry.core: poetry-core,
   proto: proto-plus, psycopg_binary: psycopg-binary, pyannote.audio: pyannote-audio, pycuda: pycuda, pymupdf: pymupdf,
   pyopencl: pyopencl, pyrealsense2: pyrealsense2, python_multipart: python-multipart, ruamel.yaml: ruamel-yaml,
   setuptools: setuptools, setuptools_rust: setuptools-rust, sgl_kernel: sgl-kernel, surprise: scikit-surprise,
   tables: tables, talib: ta-lib, tensorflow_addons: tensorflow-addons, tensorflow_io: tensorflow-io,
   tensorflow_text: tensorflow-text, tflite_runtime: tflite-runtime, torch_cluster: torch-cluster,
   torch_scatter: torch-scatter, torch_sparse: torch-sparse, torch_spline_conv: torch-spline-conv, torchao: torchao,
   torchaudio: torchaudio, torchcodec: torchcodec, torchdata: torchdata, torchrec: torchrec, torchtext: torchtext,
   torchvision: torchvision, tox: tox, transformer_engine: transformer-engine, twine: twine, unsloth: unsloth, uv: uv,
   vllm: vllm, wheel: wheel, xformers: xformers}

# What code and errors call a module, or a class that only this module has.
short_names:
  {np: numpy, pd: pandas, tf: tensorflow, plt: matplotlib.pyplot, sns: seaborn, nx: networkx, st: streamlit, gr: gradio,
   pl: polars, sa: sqlalchemy, DataFrame: pandas, Series: pandas, Flask: flask, TrainingArguments: transformers}

# Commands, and parts of other projects, that nobody imports by a name of their own.
others:
  [ansible, ansible-core, audioop-lts, cuda-python, dbt-core, jax-cuda12-pjrt, jax-cuda12-plugin, jupyter, legacy-cgi,
   mkdocs-material, nvidia-cublas, nvidia-cublas-cu11, nvidia-cublas-cu12, nvidia-cuda-cupti-cu12,
   nvidia-cuda-nvcc-cu12, nvidia-cuda-nvrtc-cu12, nvidia-cuda-runtime, nvidia-cuda-runtime-cu11,
   nvidia-cuda-runtime-cu12, nvidia-cudnn-cu11, nvidia-cudnn-cu12, nvidia-cudnn-cu13, nvidia-cufft-cu12,
   nvidia-curand-cu12, nvidia-cusolver-cu12, nvidia-cusparse-cu12, nvidia-cusparselt-cu12, nvidia-nccl-cu12,
   nvidia-nccl-cu13, nvidia-nvjitlink-cu12, patchelf, pyqt5-qt5, pyqt6-qt6, ruff, standard-imghdr, swig,
   tensorflow-io-gcs-filesystem, tensorflow-metal, uwsgi, windows-curses]

# By import name: what people install when they guess. Each is unrelated, a placeholder, or an abandoned predecessor.
impostors:
  {airflow: [airflow], apex: [apex], argon2: [argon2], attr: [attr], bson: [bson], can: [can], clip: [clip],
   clr: [clr], Crypto: [crypto, pycrypto], docker: [docker-py], docx: [docx],
   dotenv: [dotenv], faiss: [faiss], ffmpeg: [ffmpeg],
   fitz: [fitz], gin: [gin], github: [github], graphql: [graphql], grpc: [grpc], haiku: [haiku], haystack: [haystack],
   hydra: [hydra], ignite: [ignite], jose: [jose], jwt: [jwt], kafka: [kafka], ldap: [ldap],
   nemo: [nemo], osgeo: [osgeo], paddle: [paddle], pdfminer: [pdfminer], pyro: [pyro], serial: [serial],
   skimage: [skimage], sklearn: [sklearn], slugify: [slugify], snappy: [snappy], socketio: [socketio], socks: [socks],
   telegram: [telegram], tensorflow: [tensorflow-gpu], torch: [pytorch], tree: [tree], usb: [usb],
   websocket: [websocket], webview: [webview], whisper: [whisper]}
