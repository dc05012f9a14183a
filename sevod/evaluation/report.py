"""A campaign as a table, as CSV and as a page."""

import csv
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

from sevod import pages
from sevod.evaluation.campaign import Campaign, Trial
from sevod.evaluation.figures import by_setting, summarize

PAGE, SHEET = "report.html", "trials.csv"
_FORMULA = ("=", "+", "-", "@", "\t", "\r")


def rows(summaries: Mapping[str, Mapping[str, Any]]) -> list[tuple[object, ...]]:
    head = ("SETTING", "RIGHT", "95% INTERVAL", "FALSE TRIGGERS", "CYCLE", "VERDICTS RIGHT", "FAILURES")
    return [head] + [
        (
            setting,
            f"{each['right']} of {each['trials']}",
            "{:.0f} to {:.0f}%".format(*each["interval"]),
            each["false_triggers"],
            f"{each['cycle_s']} s" if each["cycle_s"] else "",
            f"{each['verdicts_right']} of {each['grasps']}",
            ", ".join(f"{count} {kind}" for kind, count in each["failures"].items()),
        )
        for setting, each in summaries.items()
        if each["trials"]
    ]


def publish(campaign: Campaign) -> dict[str, dict[str, Any]]:
    """Writes the page and the sheet into the campaign's folder. Gives each setting's summary."""
    trials = campaign.trials()
    summaries = {setting: summarize(group) for setting, group in by_setting(trials).items()}
    _write_sheet(trials, campaign.folder / SHEET)
    failures = [
        (trial, f"{campaign.clips.name}/{trial.clip}" if (campaign.clips / trial.clip).exists() else None)
        for trial in trials
        if trial.failure
    ]
    plot = pages.drawn(_plot(summaries, trials))
    facts = {"subject": campaign.subject, "rows": rows(summaries), "plot": plot, "failures": failures}
    pages.write("campaign.html", campaign.folder / PAGE, title=campaign.folder.absolute().name, **facts)
    return summaries


def _write_sheet(trials: list[Trial], path: Path) -> None:
    columns = ("setting", "seed", "target", "success", "failure", "false_triggers", "seconds", "why")
    with path.open("w", newline="", encoding="utf-8-sig") as file:
        sheet = csv.writer(file)
        sheet.writerow([*columns, "verdict", "truth"])
        for trial in trials:
            cells = [
                *(getattr(trial, name) for name in columns),
                *(trial.grasps[0].values() if trial.grasps else ("", "")),
            ]
            # A spreadsheet would run these.
            sheet.writerow(
                f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA) else cell for cell in cells
            )


def _plot(summaries: Mapping[str, Mapping[str, Any]], trials: list[Trial]) -> Figure:
    figure = Figure((9, 1.8 + 0.3 * len(summaries)), layout="constrained")
    rates, times = figure.subplots(1, 2)
    for row, each in enumerate(summaries.values()):
        rates.barh(row, 100 * each["right"] / each["trials"], color="#6fa8dc")
        rates.hlines(row, *each["interval"], color="black")
    rates.set_yticks(range(len(summaries)), list(summaries), parse_math=False)
    rates.set(xlim=(0, 100), xlabel="Right (%), with the 95% Wilson interval")
    times.hist([trial.seconds for trial in trials if trial.success and trial.seconds], color="#6fa8dc")
    times.set(xlabel="Cycle time of the successes (s)", ylabel="Trials")
    return figure
