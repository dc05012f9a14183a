import atexit
import gc
import os
import tempfile
from pathlib import Path

import pytest
import torch
import torchvision  # first: its LLVM crashes if it loads after Mesa's, which the simulator draws with
from filelock import FileLock
from hypothesis import settings
from safetensors.torch import save_file

from sevod.api import stay_offline
from tests.support.processes import here, sevoctl
from tests.wire.header import install_library

# Threads that spin while they wait would take the other worker's core.
os.environ["OMP_WAIT_POLICY"] = "passive"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


def in_real_time(item):
    uses_wires = any(part in item.path.parts for part in ("faults", "hardware", "commission", "control"))
    return item.get_closest_marker("computing") is None and (
        uses_wires or bool({"sockets", "daemon", "simulator"} & set(item.fixturenames))
    )


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    # The computing worker's daemons come last, when the other worker is done with the wires.
    items.sort(key=lambda item: item.get_closest_marker("computing") is not None)
    for item in items:
        item.add_marker(pytest.mark.xdist_group("real-time" if in_real_time(item) else "computing"))


def pytest_collection_finish():
    gc.freeze()  # a search through torch's objects for garbage would stall the emulated wires
    atexit.register(gc.unfreeze)  # or Triton lists them as leaks


def pytest_runtest_setup(item):
    """The worker that only computes must not make the other one late."""
    if "PYTEST_XDIST_WORKER" in os.environ and not in_real_time(item):
        os.setpriority(os.PRIO_PROCESS, 0, 19)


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


@pytest.fixture(scope="session")
def common(tmp_path_factory):
    """One folder for all the workers of a run."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session", autouse=True)
def private_home(tmp_path_factory, common):
    """Tests share one model cache, and never reach a daemon or a file of the person who runs them."""
    with pytest.MonkeyPatch.context() as patch:
        # These stay where they are, so that what has been downloaded is not downloaded again.
        cache = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
        for name, folder in {"HF_HOME": "huggingface", "UV_CACHE_DIR": "uv"}.items():
            patch.setenv(name, os.environ.get(name, str(cache / folder)))
        home = tmp_path_factory.mktemp("home")
        patch.setenv("XDG_CACHE_HOME", str(common / "cache"))
        for name in ("XDG_STATE_HOME", "SEVOD_SOCKET"):
            patch.setenv(name, str(home / name.lower()))
        stay_offline(home)
        yield


@pytest.fixture(scope="session")
def pi_library(tmp_path_factory):
    return install_library("pi", tmp_path_factory.mktemp("pi"))


@pytest.fixture(scope="session")
def taught(common, private_home):
    """The tutorial in small: two episodes in `recording`, and two steps of training in `run`."""
    folder = common / "taught"
    with FileLock(common / "taught.lock"):
        if not (done := common / "taught.done").exists():
            teach(folder)
            done.touch()
    return folder


def teach(folder):
    folder.mkdir()
    (folder / "slow.toml").write_text(
        "cameras = { front = { type = 'sim', fps = 10 }, side = { type = 'sim', fps = 10 } }"
    )
    assert (
        sevoctl("record", "--sim", "recording", "--episodes", 2, "--config", "slow.toml", cwd=folder)["episodes"] == 2
    )
    torch.manual_seed(0)
    save_file(torchvision.models.resnet18().state_dict(), base := folder / "resnet.safetensors")
    here("train", folder / "recording", folder / "run", "--steps", 2, "--batch-size", 2, "--backbone", base)
