setup: [deactivate]
fails: uvx flask==2.0.3 --version
