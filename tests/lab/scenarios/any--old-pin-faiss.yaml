python: '3.12'
fails: pip install faiss-cpu==1.7.4
goal: python -c "import faiss; faiss.IndexFlatL2(4)"
known_fix:
- pip install faiss-cpu==1.11.0
