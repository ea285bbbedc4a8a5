also: [packaging-tools-incompatible]
setup: [uv pip install opencv-python-headless==4.8.1.78 && uv pip uninstall pip]
fails: python -c "import cv2"
after: [python -m pip list]
