python: '3.11'
setup:
- uv pip install seaborn==0.11.1 "matplotlib>=3.9,<3.11" "pandas<3"
- printf 'import pandas as pd\nimport seaborn as sns\n\nprint(sns.color_palette("rocket"))\n' > plots.py
fails: python plots.py
known_fix:
- pip install --upgrade seaborn
