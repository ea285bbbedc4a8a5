python: '3.11'
before:
- pip install motor==3.3.2
fails: python -c "from motor.motor_asyncio import AsyncIOMotorClient"
known_fix:
- pip install --upgrade motor
