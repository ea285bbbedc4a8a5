python: '3.9'
setup:
- printf "networkx==3.4.2\ntqdm==4.67.1\n" > requirements.txt
fails: pip install -r requirements.txt
goal: python -m pip install -r requirements.txt && python -c "import networkx, tqdm"
known_fix:
- sed -i s/networkx==3.4.2/networkx==3.2.1/ requirements.txt
