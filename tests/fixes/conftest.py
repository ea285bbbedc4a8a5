from tests.releases.conftest import index  # noqa: F401
