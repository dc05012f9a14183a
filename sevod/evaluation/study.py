"""A grid of record, train and evaluate, each run as the command that a user would type."""

import hashlib
import json
import os
import queue
import subprocess
import sys
import threading
from collections import defaultdict
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import tomli_w
from pydantic import Field, PositiveInt

from sevod import durable
from sevod.api import Model, SevodError
from sevod.config.source import Source, suggest
from sevod.evaluation.trials import Job

SHIPPED = Path(__file__).parent / "studies"
type Options = dict[str, bool | int | float | str]


class Row(Model):
    name: str
    config: dict[str, Any] = Field(default_factory=dict)
    """Keys of the robot's config file."""
    record: Options = Field(default_factory=dict)
    train: Options = Field(default_factory=dict)
    paper: dict[str, float | str] = Field(default_factory=dict)


class Grid(Model):
    """A row's `config`, `record` and `train` are laid over the grid's."""

    title: str
    trials: dict[str, PositiveInt] = Field(min_length=1)
    """By setting."""
    seed: int = Field(ge=0)
    config: dict[str, Any] = Field(default_factory=dict)
    record: Options = Field(default_factory=dict)
    train: Options = Field(default_factory=dict)
    rows: list[Row] = Field(min_length=1, max_length=1000)


def load_grid(given: Path) -> Grid:
    """A file, or the name of one that comes with sevod."""
    shipped = {path.stem: path for path in SHIPPED.glob("*.toml")}
    if not given.is_file() and str(given) not in shipped:
        raise SevodError(f"There is no study {given}. {suggest(str(given), shipped)}")
    source = Source(given if given.is_file() else shipped[str(given)])
    grid = source.validate(Grid, source.read())
    for setting in grid.trials:
        Job(setting, grid.seed)  # refuses a mistyped one now, and not after the training
    return grid


class Study:
    """Each step's folder is named after all that it depends on, so rows and grids share whatever they can."""

    def __init__(self, grid: Grid, work: Path) -> None:
        self._grid, self._work = grid, work
        self._locks: dict[str, threading.Lock] = defaultdict(threading.Lock)

    def results(self) -> list[dict[str, Any]]:
        """A cell that has not been run is None."""
        return [
            {
                "name": row.name,
                "paper": row.paper,
                "cells": {setting: self._result(command) for setting, command in self._commands(row)[2].items()},
            }
            for row in self._grid.rows
        ]

    def run(self, names: list[str]) -> Iterator[str]:
        """Gives each row's name as it is finished. Rows run side by side, each on its share of the cores."""
        rows = [row for row in self._grid.rows if not names or row.name in names]
        for unknown in set(names) - {row.name for row in rows}:
            raise SevodError(f"The study has no row {unknown!r}. {suggest(unknown, [r.name for r in self._grid.rows])}")
        self._work.mkdir(parents=True, exist_ok=True)
        cores, shares = sorted(os.sched_getaffinity(0)), queue.SimpleQueue[list[int]]()
        for lane in range(lanes := min(len(cores), len(rows), 8)):
            shares.put(cores[lane::lanes])
        # On Linux this pins one thread, and the commands that it starts.
        pool = ThreadPoolExecutor(lanes, initializer=lambda: os.sched_setaffinity(0, shares.get()))
        try:
            yield from pool.map(self._run_row, rows)
        finally:
            pool.shutdown(cancel_futures=True)

    def _run_row(self, row: Row) -> str:
        record, train, evaluations = self._commands(row)
        for command in (record, train, *evaluations.values()):
            name = command[-1]
            with self._locks[name]:
                if self._result(command) is None:
                    durable.write(self._work / f"{name}.json", self._sevoctl(command, row))
        return row.name

    def _commands(self, row: Row) -> tuple[list[str], list[str], dict[str, list[str]]]:
        """Each ends with the folder that it makes."""
        grid, config = self._grid, _merged(self._grid.config, row.config)
        record = _named(["record", "--sim", *self._config(config), *_flags(grid.record | row.record)])
        options = grid.train | row.train
        train = _named(["train", *_flags(options), record[-1]])
        # One recording serves with and without the overlay, which is painted only as it is used.
        seen = self._config(_merged(config, {} if options.get("overlay", True) else {"overlay": {"enabled": False}}))
        common = ["eval", "--sim", *seen, "--policy", train[-1], "--seed", str(grid.seed), "--no-clips"]
        evaluations = {
            name: _named([*common, "--setting", name, "--trials", str(n)]) for name, n in grid.trials.items()
        }
        return record, train, evaluations

    def _config(self, tables: Mapping[str, Any]) -> list[str]:
        path = self._work / f"config-{_digest(tables)}.toml"
        with self._locks[path.name]:
            if self._work.is_dir() and not path.exists():
                durable.write(path, tomli_w.dumps(tables))
        return ["--config", path.name]

    def _result(self, command: list[str]) -> Any:
        path = self._work / f"{command[-1]}.json"
        return {k: v for k, v in json.loads(path.read_bytes()).items() if k != "results"} if path.exists() else None

    def _sevoctl(self, command: list[str], row: Row) -> bytes:
        with (log := self._work / f"{command[-1]}.log").open("a") as file:
            arguments = [sys.executable, "-Pm", "sevod.cli", *command, "--json"]
            done = subprocess.run(arguments, cwd=self._work, stdout=subprocess.PIPE, stderr=file)
        if done.returncode:
            last = " ".join(log.read_text(errors="replace").split())[-300:]
            raise SevodError(f"In the row {row.name!r}, `sevoctl {command[0]}` failed; see {log}. It ends: {last}")
        return done.stdout


def _merged(under: Any, over: Any) -> Any:
    if not (isinstance(under, dict) and isinstance(over, dict)):
        return over
    return under | {key: _merged(under.get(key), value) for key, value in over.items()}


def _flags(options: Options) -> list[str]:
    flags = {name.replace("_", "-"): value for name, value in sorted(options.items())}
    return [
        f"--{'' if value else 'no-'}{name}" if isinstance(value, bool) else f"--{name}={value}"
        for name, value in flags.items()
    ]


def _named(command: list[str]) -> list[str]:
    return [*command, f"{command[0]}-{_digest(command)}"]


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:10]
