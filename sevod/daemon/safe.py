"""`sevod --make-safe`: what systemd runs after the daemon has ended, however it ended."""

from contextlib import closing
from pathlib import Path

from sevod import paths
from sevod.api import SIMULATED, Context, SevodError
from sevod.config.load import load_driver
from sevod.config.plugins import load_plugins
from sevod.config.source import Source
from sevod.daemon.health import describe


def make_outputs_safe(config: Path) -> None:
    """Withholds permission to drive and puts the LED out. The servos are left holding.

    Only these two tables are read, so a mistake elsewhere in the config cannot prevent it.
    """
    source, plugins, problems = Source(config), load_plugins(), []
    tables = source.read()
    for kind, method in (("chassis", "permit"), ("light", "set")):
        try:
            driver = load_driver(source, plugins, kind, tables.get(kind))
            if driver.type != SIMULATED:
                with closing(driver.open(Context(kind, paths.cache_dir()))) as device:
                    getattr(device, method)(False)
        except Exception as error:
            problems.append(f"The {kind} could not be made safe: {describe(error)}")
    if problems:
        raise SevodError("\n".join(problems))
