import os
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings

from sevod.api import stay_offline
from tests.wire.header import install_library

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def testdata():
    """Other people's data, which lives beside the checkout and is never committed."""
    folder = Path(__file__).parents[2] / "shared" / "testdata"
    if not folder.is_dir():
        pytest.skip(f"third-party test data is absent: {folder}")
    return folder


@pytest.fixture
def sockets():
    """A folder whose path is short enough for a Unix socket."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


@pytest.fixture(scope="session", autouse=True)
def private_home(tmp_path_factory):
    """Tests share one model cache, and never reach a daemon or a file of the person who runs them."""
    with pytest.MonkeyPatch.context() as patch:
        # These stay where they are, so that what has been downloaded is not downloaded again.
        cache = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
        for name, folder in {"HF_HOME": "huggingface", "UV_CACHE_DIR": "uv"}.items():
            patch.setenv(name, os.environ.get(name, str(cache / folder)))
        home = tmp_path_factory.mktemp("home")
        for name in ("XDG_CACHE_HOME", "XDG_STATE_HOME", "SEVOD_SOCKET"):
            patch.setenv(name, str(home / name.lower()))
        stay_offline(home)
        yield


@pytest.fixture(scope="session")
def pi_library(tmp_path_factory):
    return install_library("pi", tmp_path_factory.mktemp("pi"))
