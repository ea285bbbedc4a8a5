python: '3.11'
setup:
- uv pip install discord.py==2.4.0
- printf 'import discord\nfrom discord import app_commands\nfrom discord.ext import commands\n\nbot = commands.Bot("!", intents=discord.Intents.default())\nprint(bot.tree)\n' > main.py
before:
- pip install py-cord==2.6.1
fails: python main.py
known_fix:
- pip uninstall -y py-cord discord.py
- pip install discord.py
