python: '3.12'
setup:
- printf "tqdm==4.65.0\nnumpy==1.23.5\ncolorama==0.4.6\n" > requirements.txt
fails: pip install -r requirements.txt
goal: pip install -r requirements.txt && python -c "import numpy, tqdm, colorama"
known_fix:
- sed -i s/numpy==1.23.5/numpy==1.26.4/ requirements.txt
