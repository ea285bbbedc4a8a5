python: '3.11'
setup:
- uv pip install xarray==2023.1.0 "pandas<3"
- printf 'import xarray as xr\nfrom bs4 import BeautifulSoup\n\nprint(xr.DataArray([1, 2]).sum())\n' > stations.py
fails: python stations.py
known_fix:
- pip install --upgrade xarray beautifulsoup4
