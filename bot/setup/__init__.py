"""The machine and the Python environment in which a failure happened."""
