python: '3.11'
setup:
- printf "from shapely.geometry import Point\n\nprint(Point(0, 0).buffer(1).area)\n" > area.py
before:
- pip install shapely==2.0.1
fails: python area.py
known_fix:
- pip install "numpy<2"
