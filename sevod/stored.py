"""Reads and writes sevod's own small JSON files."""

from pathlib import Path

from pydantic import BaseModel, ValidationError

from sevod import durable
from sevod.errors import SevodError


def load[M: BaseModel](kind: type[M], path: Path) -> M:
    try:
        return kind.model_validate_json(path.read_bytes())
    except OSError as error:
        raise SevodError(f"Cannot read {path}: {error.strerror}. Copy the whole folder again.") from error
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "the file"
        raise SevodError(
            f"{path} is damaged or from a newer sevod ({where}: {first['msg']}). Copy it again, or upgrade sevod."
        ) from error


def save(record: BaseModel, path: Path) -> None:
    durable.write(path, record.model_dump_json(indent=2) + "\n")
