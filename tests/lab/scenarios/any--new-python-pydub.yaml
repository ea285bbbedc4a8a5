python: '3.13'
before:
- pip install pydub
fails: python -c "from pydub import AudioSegment"
known_fix:
- pip install audioop-lts
