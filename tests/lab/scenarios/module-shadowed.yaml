setup: [uv pip install redis, "printf 'import redis\\nclient = redis.Redis()\\n' > redis.py"]
fails: python redis.py
unproven: The reporter has to choose another name for their file.
