"""Reads and writes sevod's own small JSON files."""

from pathlib import Path

from pydantic import ValidationError

from sevod import durable
from sevod.api import Model, SevodError


def load[M: Model](kind: type[M], path: Path) -> M:
    try:
        return kind.model_validate_json(path.read_bytes())
    except OSError as error:
        raise SevodError(f"Cannot read {path}: {error.strerror}. Copy the whole folder again.") from error
    except ValidationError as error:
        raise SevodError(f"{path} is damaged or from a newer sevod. Copy it again, or upgrade sevod.") from error


def save(record: Model, path: Path) -> None:
    durable.write(path, record.model_dump_json(indent=2) + "\n")
