python: '3.11'
setup:
- printf "colorama==0.4.6\net-xmlfile==1.1.0\nopenpyxl==3.1.2\npywin32==306\nschedule==1.2.1\n" > requirements.txt
fails: pip install -r requirements.txt
goal: pip install -r requirements.txt && python -c "import openpyxl, schedule"
known_fix:
- sed -i /pywin32/d requirements.txt
