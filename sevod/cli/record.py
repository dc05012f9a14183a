"""Record demonstrations."""

from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from sevod.cli.options import Config, RobotName, Seed, Sim, only_with_sim, simulated
from sevod.cli.shell import Json, Socket, plain, progress, show

_FOLDER = "A name, for a recording that the daemon keeps; or a path. An unfinished one is carried on."
_VARY = "`dark-floors` repeats the paper's recording, and `nothing` its control."


def record(
    folder: Annotated[str, typer.Argument(metavar="RECORDING", help=_FOLDER)],
    sim: Sim = False,
    policy: Annotated[
        Literal["act", "smolvla"] | None, typer.Option("--for", help="Plan 80 episodes, or 120.", case_sensitive=False)
    ] = None,
    episodes: Annotated[int | None, typer.Option(min=1, max=100_000, help="Plan this many instead.")] = None,
    vary: Annotated[Literal["all", "dark-floors", "nothing"] | None, typer.Option(help=_VARY)] = None,
    robot: RobotName = None,
    config: Config = None,
    seed: Seed = 0,
    socket: Socket = None,
    as_json: Json = False,
) -> None:
    """Be guided through the paper's protocol on the running robot, or record the simulator's scripted teacher."""
    from sevod.recording.plan import EPISODES

    episodes = episodes or (EPISODES[policy] if policy else None)
    if not sim:
        from sevod.cli.guide import guide
        from sevod.client import Client

        only_with_sim(robot=robot, config=config, seed=seed)
        where = str(Path(folder).resolve()) if "/" in folder or Path(folder).exists() else folder
        return guide(Client(socket), where, episodes, vary, as_json)
    from sevod.evaluation.pool import each
    from sevod.recording.folder import Recording
    from sevod.recording.teach import teach

    setup = simulated(config, robot, with_policy=False)
    with Recording.begin(Path(folder), setup.contract()) as recording:
        jobs = [*recording.unmasked(), *recording.missing(recording.plan(episodes=episodes, vary=vary))]
        list(progress(each(partial(teach, recording=recording, seed=seed), setup, jobs), len(jobs), "Recording"))
    count = len(recording.episodes())
    show({"folder": folder, "episodes": count}, as_json, plain(f"{folder} holds {count} episodes."))
