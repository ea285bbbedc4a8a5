python: '3.11'
setup:
- uv pip install python-telegram-bot
- printf 'from telegram import Update\nfrom telegram.ext import ApplicationBuilder\n' > bot.py
before:
- pip install telegram
fails: python bot.py
known_fix:
- pip uninstall -y telegram python-telegram-bot
- pip install python-telegram-bot
