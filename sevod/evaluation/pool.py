"""Spreads simulated scenes over the cores."""

import multiprocessing
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial

from sevod.api import SevodError
from sevod.config.setup import Setup
from sevod.evaluation.lockstep import Rig
from sevod.processes import quiet_worker

_rigs: list[Rig] = []  # one in each worker


def each[J, R](work: Callable[[Rig, J], R], setup: Setup, jobs: Sequence[J]) -> Iterator[R]:
    """`work(rig, job)` for every job, in order."""
    workers = max(1, min(len(os.sched_getaffinity(0)), len(jobs)))
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start, (setup,))
    try:
        yield from pool.map(partial(_run, work), jobs)
    except BrokenProcessPool as error:
        raise SevodError(
            "A worker was killed, perhaps for lack of memory: each core holds the models. "
            "Run the command again, on fewer cores with `taskset` if need be."
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start(setup: Setup) -> None:
    quiet_worker()
    _rigs.append(Rig(setup))


def _run[J, R](work: Callable[[Rig, J], R], job: J) -> R:
    return work(_rigs[0], job)
