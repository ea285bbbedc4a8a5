python: '3.12'
setup:
- uv pip install qrcode pillow
- printf '%s\n' 'import qrcode' '' 'qrcode.make("hello").save("hello.png")' > qrcode.py
fails: python qrcode.py
goal: test -n "$(ls *.py)" && python -c "import qrcode; qrcode.make('hello')"
known_fix:
- mv qrcode.py make_qr.py
