python: '3.12'
setup:
- printf "from moviepy.editor import VideoFileClip\n\nprint(VideoFileClip)\n" > cut.py
before:
- pip install moviepy
fails: python cut.py
known_fix:
- pip install "moviepy<2"
