from pathlib import Path
from typing import Annotated

import typer

from sevod.cli.shell import Json, Socket, plain, show
from sevod.client import Client
from sevod.errors import SevodError

_SHORTEST_TOKEN = 16


def web(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets the whole network try; it is not encrypted.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any that is free.")] = 8460,
    name: Annotated[list[str] | None, typer.Option(help="Another name by which it is reached.")] = None,
    token_file: Annotated[Path | None, typer.Option(help="Keeps the token across starts; made if missing.")] = None,
    socket: Socket = None,
    as_json: Json = False,
) -> None:
    """Serve the console, and metrics at /metrics. Prints the link, with its token."""
    import socket as sockets
    from urllib.parse import quote

    import uvicorn

    from sevod.web.app import console

    token, own = _token(token_file), sockets.gethostname()
    try:
        listener = sockets.create_server((host, port), family=sockets.AF_INET6 if ":" in host else sockets.AF_INET)
    except OSError as error:
        raise SevodError(
            f"Cannot listen on {host}, port {port}: {error.strerror}. Give another --host or --port."
        ) from error
    listener.setsockopt(sockets.IPPROTO_TCP, sockets.TCP_NODELAY, 1)
    app = console(Client(socket, timeout=5), token, ["localhost", host, own, f"{own}.local", *(name or ())])
    shown = own if host in ("0.0.0.0", "::", "") else f"[{host}]" if ":" in host else host
    link = f"http://{shown}:{listener.getsockname()[1]}/?token={quote(token, safe='')}"
    show({"url": link}, as_json, plain(link))
    limits = {"ws_max_size": 1024, "ws_per_message_deflate": False, "timeout_graceful_shutdown": 1}
    # No access log: it would hold the token.
    uvicorn.Server(uvicorn.Config(app, log_level="critical", access_log=False, **limits)).run([listener])  # type: ignore[arg-type]


def _token(path: Path | None) -> str:
    import secrets

    if path is None:
        return secrets.token_urlsafe(24)
    if not path.exists():
        path.touch(0o600)
        path.write_text(secrets.token_urlsafe(24) + "\n")
    token = path.read_text("utf-8-sig", "replace").strip()
    if len(token) < _SHORTEST_TOKEN or not token.isascii() or not token.isprintable():
        raise SevodError(
            f"{path} must hold a token of {_SHORTEST_TOKEN} ASCII characters or more. Remove it to get one."
        )
    return token
