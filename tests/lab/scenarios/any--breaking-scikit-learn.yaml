python: '3.11'
setup:
- uv pip install imbalanced-learn==0.11.0
fails: python -c "from imblearn.over_sampling import SMOTE"
known_fix:
- uv pip install --upgrade imbalanced-learn
