"""A config file's text and tables, and errors that point into it."""

import difflib
import json
import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from sevod.errors import SevodError

_LARGEST = 256 * 1024


class ConfigError(SevodError):
    pass


@dataclass(frozen=True)
class Source:
    path: Path | None

    def read(self) -> dict[str, Any]:
        if self.path is None:
            return {}
        try:
            with self.path.open("rb") as file:
                raw = file.read(_LARGEST + 1)
            if len(raw) > _LARGEST:
                raise ConfigError(f"{self.path}: larger than {_LARGEST // 1024} KiB. Is this the config file?")
            return tomllib.loads(raw.decode("utf-8-sig"))
        except OSError as error:
            raise ConfigError(f"{self.path}: {error.strerror}. Check the path given to --config.") from error
        except UnicodeDecodeError as error:
            raise ConfigError(f"{self.path}: not UTF-8 text. Save it again as UTF-8.") from error
        except ValueError as error:
            raise ConfigError(f"{self.path}: not valid TOML: {error}. Correct that line.") from error
        except RecursionError as error:
            raise ConfigError(f"{self.path}: nested far too deeply. Is this the config file?") from error

    def error(self, key: str, problem: str) -> ConfigError:
        return ConfigError(f"{self.path or 'the command line'}: {key}: {problem}")

    def table(self, key: str, value: Any) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise self.error(key, f"must be a table. Start it with a line [{key}].")
        return value

    def validate[M: BaseModel](
        self, model: type[M], table: dict[str, Any], key: str = "", also: Iterable[str] = ()
    ) -> M:
        """`also` lists the keys that are valid beside the model's own and have been taken out already."""
        try:
            folder = self.path.parent if self.path else Path()
            return model.model_validate_json(json.dumps(table, default=str), context={"folder": folder})
        except ValidationError as invalid:
            problems = [
                self.error(
                    ".".join([key, *map(str, each["loc"])]).strip(".") or "the file", _explain(each, model, also)
                )
                for each in invalid.errors()[:10]
            ]
        except RecursionError as error:
            raise self.error(key or "the file", "nested far too deeply.") from error
        raise ConfigError("\n".join(map(str, problems)))


def suggest(wrong: object, choices: Iterable[str]) -> str:
    choices = sorted(choices)
    if not wrong:
        return f"Choices: {', '.join(choices)}."
    nearest = difflib.get_close_matches(str(wrong).lower(), choices, n=1, cutoff=0)
    return f"Did you mean {nearest[0]!r}? Choices: {', '.join(choices)}." if nearest else "There is nothing to choose."


def _explain(error: ErrorDetails, model: type[BaseModel], also: Iterable[str]) -> str:
    *parents, name = error["loc"] or ("",)
    if error["type"] == "extra_forbidden":
        for part in parents:
            model = _inner(model, part)
        return f"unknown key. {suggest(name, [*model.model_fields, *(() if parents else also)])}"
    if error["type"] == "missing":
        return "missing. Add it."
    given = f"{error['input']!r:.60}"
    if error["type"] == "literal_error":
        return f"{given} is not valid. {suggest(error['input'], re.findall(r"'(.*?)'", error['ctx']['expected']))}"
    return f"{given} is not valid: {error['msg'][0].lower()}{error['msg'][1:]}."


def _inner(model: type[BaseModel], key: str | int) -> type[BaseModel]:
    """The model of a nested table. An index or a name within a collection changes nothing."""
    if key not in model.model_fields:
        return model
    annotation = model.model_fields[str(key)].annotation
    kinds = (kind for kind in (annotation, *get_args(annotation)) if isinstance(kind, type))
    return next((kind for kind in kinds if issubclass(kind, BaseModel)), model)
