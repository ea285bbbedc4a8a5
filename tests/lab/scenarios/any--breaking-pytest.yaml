python: '3.12'
setup:
- printf 'pytest\npytest-lazy-fixture\n' > requirements.txt
- printf 'import pytest\n\n\n@pytest.fixture\ndef one():\n    return 1\n\n\n@pytest.mark.parametrize("n", [pytest.lazy_fixture("one")])\ndef test_one(n):\n    assert n == 1\n' > test_numbers.py
before:
- pip install -r requirements.txt
fails: pytest
known_fix:
- pip install "pytest<8"
