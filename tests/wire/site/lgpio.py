import os
from pathlib import Path

from tests.wire.header import fake_lgpio

globals().update(vars(fake_lgpio(Path(os.environ["WIRE_DEV"]))))
