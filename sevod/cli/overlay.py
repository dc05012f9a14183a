from pathlib import Path
from typing import Annotated

import typer

from sevod.cli.options import Confidence, Target, Weights
from sevod.cli.shell import Json, plain, progress, show
from sevod.errors import SevodError


def overlay(
    source: Annotated[str, typer.Argument(metavar="IN", help="A photo, a folder, a video, or a camera such as 0.")],
    output: Annotated[Path, typer.Argument(metavar="OUT", help="A photo, a folder or a video, to match.")],
    weights: Weights = None,
    mask: Annotated[Path | None, typer.Option(help="Also save the mask, as the same kind of thing as OUT.")] = None,
    target: Target = None,
    confidence: Confidence = None,
    frames: Annotated[int | None, typer.Option(min=1, help="Stop after this many; else Ctrl-C ends a camera.")] = None,
    as_json: Json = False,
) -> None:
    """Paint the SEVO overlay on your own pictures, exactly as the daemon does."""
    from contextlib import closing, nullcontext, suppress
    from itertools import islice

    from sevod import media
    from sevod.api import Overlay
    from sevod.core.overlay import apply_overlay
    from sevod.painting import Painter, yolo

    driver = yolo(weights, target, confidence)
    done = with_target = 0
    with closing(media.open_media(source, [output, *([mask] if mask else [])])) as pictures:
        painter = Painter(driver)
        total = min(filter(None, (pictures.count, frames)), default=None)
        # Ctrl-C is how a camera's video is meant to end.
        with suppress(KeyboardInterrupt) if pictures.endless else nullcontext():
            for image in progress(islice(pictures.read(), frames), total, "Painting"):
                found = painter.mask(image)
                pictures.write(output, apply_overlay(image, found, Overlay()))
                if mask:
                    pictures.write(mask, found.view("uint8") * 255)
                done, with_target = done + 1, with_target + bool(found.any())
    result = {"frames": done, "with_target": with_target, "output": str(output), "skipped": pictures.skipped}
    if pictures.skipped and not as_json:
        raise SevodError(
            f"Painted {done}, but could not read: {', '.join(pictures.skipped)}. Check that it opens elsewhere."
        )
    show(result, as_json, plain(f"Painted a {driver.target} in {with_target} of {done}; see {output}"))
    raise typer.Exit(bool(pictures.skipped))
