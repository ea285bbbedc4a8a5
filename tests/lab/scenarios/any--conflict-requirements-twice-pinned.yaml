python: '3.12'
setup:
- printf '%s\n' tqdm==4.64.1 colorama==0.4.6 humanize==4.9.0 tqdm==4.66.5 > requirements.txt
fails: pip install -r requirements.txt
goal: pip install -r requirements.txt && python -c "import tqdm, humanize"
known_fix:
- sed -i /tqdm==4.64.1/d requirements.txt
