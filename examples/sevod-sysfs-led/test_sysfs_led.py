import pytest
from sevod_sysfs_led import SysfsLed

from sevod.testing import LightChecks


class TestSysfsLed(LightChecks):
    @pytest.fixture
    def driver(self, tmp_path):
        (tmp_path / "max_brightness").write_text("255\n")
        return SysfsLed(folder=tmp_path)

    def test_on_is_full_brightness(self, driver, device):
        device.set(True)
        assert int((driver.folder / "brightness").read_text()) == 255
