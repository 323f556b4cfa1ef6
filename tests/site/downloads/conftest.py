"""The real book and a sample one, each built once with its downloads."""

import pytest

from .sample import DENSE, sample_book


@pytest.fixture(scope="session")
def published(real_build):
    """The real book has its downloads in a run where any test asks for this fixture."""
    return real_build


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    """The sample book, which is not told its address."""
    built = sample_book(tmp_path_factory.mktemp("sample"), DENSE).build(BOOK_DOWNLOADS="")
    assert built.returncode == 0, built.log
    return built
