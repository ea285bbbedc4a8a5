python: '3.13'
setup:
- uv pip install tweepy==4.14.0
- printf 'import tweepy\n\nclient = tweepy.Client(bearer_token="none")\n' > bot.py
fails: python bot.py
known_fix:
- pip install --upgrade tweepy
