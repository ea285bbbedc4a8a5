python: '3.12'
setup:
- uv venv -p 3.12 ~/pipx && uv pip install -p ~/pipx pipx
- mkdir ~/bin && ln -s ~/pipx/bin/pipx ~/bin && PATH=$PATH:~/bin:~/.local/bin
before:
- pipx install yt-dlp
fails: python -c "import yt_dlp"
known_fix:
- pip install yt-dlp
