python: '3.12'
setup:
- uv pip install boto3==1.36.5
before:
- pip install botocore==1.34.69
fails: python -c "from boto3.s3.transfer import TransferConfig"
known_fix:
- pip install boto3==1.36.5
