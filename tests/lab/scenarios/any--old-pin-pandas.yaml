python: '3.12'
fails: pip install pandas==1.5.3
goal: python -c "import pandas; print(pandas.DataFrame([[1, 2]]).sum())"
known_fix:
- pip install pandas==2.2.3
