import re
import time
from datetime import date, datetime

from sevod.errors import SevodError

_UNITS = {"s": 1, "m": 60, "h": 3600, "d": 86400}
_SPAN = r"(\d{1,9}(?:\.\d{1,9})?) *([smhd]) *"


def parse_since(text: str) -> float:
    """A Unix time from an age (`90s`, `1h30m`), a time today (`14:05`) or an ISO date and time."""
    text = text.strip()
    if re.fullmatch(f"(?:{_SPAN})+", text.lower()):
        return time.time() - sum(float(number) * _UNITS[unit] for number, unit in re.findall(_SPAN, text.lower()))
    try:
        if re.fullmatch(r"\d?\d:\d\d(:\d\d)?", text):
            text = f"{date.today()}T{'0' * (text[1] == ':')}{text}"
        return datetime.fromisoformat(text).timestamp()
    except (ValueError, OverflowError) as error:
        raise SevodError(f"Cannot read the time {text!r:.60}. Write it like 10m, 14:05 or 2027-01-02T14:05.") from error
