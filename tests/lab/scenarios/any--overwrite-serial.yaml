python: '3.12'
setup:
- uv pip install pyserial
- printf 'import serial\n\nport = serial.Serial()\nport.baudrate = 9600\n' > logger.py
before:
- pip install serial
fails: python logger.py
known_fix:
- pip uninstall -y serial pyserial
- pip install pyserial
