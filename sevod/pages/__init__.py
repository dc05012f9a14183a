"""Reports as HTML files that need no server and no internet."""

import base64
import io
from pathlib import Path
from typing import TYPE_CHECKING, Any

import jinja2
from PIL import Image as Picture

from sevod.api import Image

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader(__name__), autoescape=True, undefined=jinja2.StrictUndefined
)


def write(template: str, path: Path, **facts: Any) -> None:
    path.write_text(_TEMPLATES.get_template(template).render(facts), encoding="utf-8")


def drawn(figure: "Figure") -> str:
    figure.savefig(file := io.BytesIO(), format="png", dpi=110)
    return _address("png", file)


def shown(image: Image) -> str:
    Picture.fromarray(image).save(file := io.BytesIO(), "jpeg", quality=80)
    return _address("jpeg", file)


def _address(kind: str, file: io.BytesIO) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(file.getvalue()).decode()}"
