"""A screenshot as the text that it shows. The engine is the extra `images`, and runs only in a child process."""
