python: '3.12'
setup:
- uv pip install folium
- printf 'import folium\n\nm = folium.Map(location=[48.85, 2.35])\n' > folium.py
- printf 'from folium.plugins import HeatMap\n\nprint(HeatMap)\n' > heat.py
fails: python heat.py
known_fix:
- mv folium.py first_map.py
