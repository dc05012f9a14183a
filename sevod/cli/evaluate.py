"""Measure a policy: on the robot, in the simulator, or across a grid."""

from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from sevod.cli.options import Checkpoint, Config, RobotName, Seed, Sim, only_with_sim, simulated
from sevod.cli.shell import Json, Socket, plain, progress, show, table
from sevod.errors import SevodError

if TYPE_CHECKING:
    from sevod.evaluation.campaign import Trial

_SETTINGS = (
    "Your name for the room, or `empty` for no bottle. With --sim: train, similar, extreme, shapes, empty, lures."
)


def eval_(
    folder: Annotated[Path | None, typer.Argument(help="Keeps the trials and the report; run again to go on.")] = None,
    sim: Sim = False,
    setting: Annotated[str, typer.Option(help=_SETTINGS)] = "similar",
    trials: Annotated[int, typer.Option(min=1, max=100_000)] = 100,
    clips: Annotated[bool, typer.Option(help="Keep a clip of each failure in the folder.")] = True,
    seed: Seed = 0,
    mishaps: Annotated[int, typer.Option(min=0, help="In how many simulated trials a miss or a drop is staged.")] = 0,
    blank: Annotated[bool, typer.Option("--blank", help="Show the simulated policy black pictures.")] = False,
    robot: RobotName = None,
    config: Config = None,
    policy: Checkpoint = None,
    socket: Socket = None,
    as_json: Json = False,
) -> None:
    """Run trials, judged by you on the running robot, or by the simulator's truth."""
    from sevod.evaluation.campaign import Campaign, Subject
    from sevod.evaluation.figures import summarize
    from sevod.evaluation.report import PAGE, publish, rows

    if not (setting.isprintable() and 0 < len(setting) <= 200):
        raise SevodError(f"--setting {setting!a:.60} is not a name. Use up to 200 printable characters.")
    fresh: Iterable[Trial]
    if sim:
        from sevod.config.fingerprint import fingerprint
        from sevod.evaluation.pool import each
        from sevod.evaluation.trials import Job, run_trial

        setup = simulated(config, robot, policy)
        if setup.policy is None:
            raise SevodError(f"No policy comes with this set-up of {setup.robot.name}. Name one with --policy.")
        label = setup.policy.label() + ", shown black pictures" * blank + f", with {mishaps} mishaps" * bool(mishaps)
        subject = Subject(robot=setup.robot.name, simulated=True, policy=label, models=fingerprint(setup))
    else:
        from sevod.client import Client
        from sevod.evaluation import attended

        only_with_sim(seed=seed, mishaps=mishaps, blank=blank, robot=robot, config=config, policy=policy)
        if folder is None:
            raise SevodError("Name a folder for the trials, as in `sevoctl eval trials`, or add --sim.")
        subject = attended.subject(Client(socket))
    campaign = Campaign.begin(folder, subject) if folder else None
    results = [each for each in campaign.trials(setting) if seed <= each.seed < seed + trials] if campaign else []
    due = sorted(set(range(seed, seed + trials)) - {trial.seed for trial in results})
    films = campaign.clips if campaign and clips else None
    if sim:
        staged = {seed + number: "drop" if number % 2 else "miss" for number in range(mishaps)}
        jobs = [Job(setting, number, staged.get(number), blank, films) for number in due]  # type: ignore[arg-type]
        fresh = progress(each(run_trial, setup, jobs), len(jobs), "Evaluating")
    else:
        fresh = attended.trials(Client(socket), setting, due, trials, films)
    with ExitStack() as after:
        if campaign:
            after.callback(publish, campaign)
        results += (campaign.add(trial) if campaign else trial for trial in fresh)
    summary = summarize(results)
    about = {"robot": subject.robot, "setting": setting, "seed": seed, "simulated": subject.simulated}
    listed = [trial.model_dump(exclude={"version"}) for trial in sorted(results, key=lambda trial: trial.seed)]
    text = table(rows({setting + " (simulated)" * subject.simulated: summary}))
    show(about | summary | {"results": listed}, as_json, text + (f"\nSee {plain(folder / PAGE)}" if folder else ""))


def report(
    folder: Annotated[Path, typer.Argument(help="A folder made by `sevoctl eval`.")],
    other: Annotated[Path | None, typer.Argument(help="Another, to compare it with.")] = None,
    as_json: Json = False,
) -> None:
    """A campaign's results in each setting, or whether two campaigns differ by more than chance."""
    from sevod.evaluation.campaign import Campaign
    from sevod.evaluation.figures import compare
    from sevod.evaluation.report import PAGE, SHEET, publish, rows

    campaign = Campaign.open(folder)
    if other is None:
        summaries = publish(campaign)
        text = table(rows(summaries)) + "\n" + plain(f"See {folder / PAGE} and {folder / SHEET}")
        return show({**campaign.subject.model_dump(exclude={"version"}), "settings": summaries}, as_json, text)
    if not (found := compare(campaign.trials(), Campaign.open(other).trials())):
        raise SevodError(f"{folder} and {other} have no setting in common. Run both with the same --setting.")
    lines = [
        (row["setting"], *("{} of {}".format(*row[side]) for side in ("first", "second")), row["p"], row["word"])
        for row in found
    ]
    show({"settings": found}, as_json, table([("SETTING", "FIRST", "SECOND", "P", ""), *lines]))


def study(
    grid: Annotated[Path, typer.Argument(help="A TOML file, or one of the paper's grids, such as table-2.")],
    work: Annotated[Path, typer.Argument(help="Its recordings, runs and trials. Grids may share one.")] = Path("study"),
    row: Annotated[list[str] | None, typer.Option(help="Run only this row; may be repeated.")] = None,
    run: Annotated[bool, typer.Option(help="--no-run prints what there is so far.")] = True,
    as_json: Json = False,
) -> None:
    """Record, train and evaluate a grid in the simulator. Run it again to carry on."""
    from sevod.evaluation.study import Study, load_grid

    def cell(result: dict[str, Any] | None) -> str:
        if result is None:
            return "not run"
        return "{right} of {trials} ({:.0f} to {:.0f}%)".format(*result["interval"], **result)

    loaded = load_grid(grid)
    work_done = Study(loaded, work)
    if run:
        list(progress(work_done.run(row or []), len(row or loaded.rows), "Rows"))
    results = work_done.results()
    lines = [
        (each["name"], *map(cell, each["cells"].values()), ", ".join(f"{k} {v}" for k, v in each["paper"].items()))
        for each in results
    ]
    text = table([("", *(f"{name} (simulated)" for name in loaded.trials), "paper (real robot, %)"), *lines])
    show({"title": loaded.title, "simulated": True, "rows": results}, as_json, f"{plain(loaded.title)}\n{text}")


def film(
    output: Annotated[Path, typer.Argument(help="A .gif or .webp file.")],
    seconds: Annotated[float, typer.Option(min=1, max=120)] = 18,
    robot: RobotName = None,
    config: Config = None,
    policy: Checkpoint = None,
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Film the simulated robot at work, beside what its policy cameras see."""
    from sevod.evaluation.film import FPS, shots
    from sevod.pages import clips

    if output.suffix.lower() not in (".gif", ".webp") or not output.parent.is_dir():
        raise SevodError(f"Cannot film into {output}. Name a .gif or .webp file in a folder that exists.")
    taken = shots(simulated(config, robot, policy), seed, seconds)
    clips.save(list(progress(taken, round(seconds * FPS), "Filming")), FPS, output)
    show({"file": str(output)}, as_json, plain(output))


COMMANDS = (eval_, report, study, film)
