# `uv init` makes the running Python the project's oldest, and the package has no wheel past 3.11.
machine: pythons
setup: [deactivate && rm -r .venv && uv init --bare --python 3.12 && uv python pin 3.12]
fails: uv add tflite-runtime==2.14.0
goal: uv run python -c "import tflite_runtime"
sync: [uv sync]
