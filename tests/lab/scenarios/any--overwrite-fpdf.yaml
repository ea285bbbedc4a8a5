python: '3.11'
setup:
- uv pip install fpdf2
before:
- pip install fpdf
fails: python -c "from fpdf import FPDF, XPos, YPos"
known_fix:
- pip uninstall -y fpdf fpdf2
- pip install fpdf2
