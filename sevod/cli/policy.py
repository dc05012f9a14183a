"""`sevoctl policy`: bring a checkpoint onto the robot, and take it back."""

import re
import shutil
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from sevod import paths
from sevod.cli.options import CheckpointFolder, policy_driver
from sevod.cli.shell import Json, Socket, plain, show, table
from sevod.client import Client, Record
from sevod.errors import SevodError

app = typer.Typer(no_args_is_help=True, help="Install, list, roll back, export and serve policies.")


@app.command()
def install(checkpoint: CheckpointFolder, socket: Socket = None, as_json: Json = False) -> None:
    """Check it against the robot, copy it to the daemon, and switch to it. The robot must be idle."""
    from sevod.api import find_checkpoint

    client, source = Client(socket), find_checkpoint(checkpoint)
    policy_driver(source).check()
    inbox = Path(client.call("policy", {"action": "inbox"})["inbox"])
    with tempfile.TemporaryDirectory(dir=inbox) as scratch:
        upload = Path(scratch)
        shutil.copytree(source, upload, dirs_exist_ok=True, copy_function=shutil.copyfile)
        policy_driver(upload).pack()
        for path in (upload, *upload.rglob("*")):
            shutil.chown(path, group=inbox.stat().st_gid)
            path.chmod(0o770 if path.is_dir() else 0o640)
        name = re.sub(r"[^\w.-]|^\W", "_", checkpoint.absolute().name, flags=re.ASCII)[:60] or "policy"
        _show(client.call("policy", {"action": "install", "upload": upload.name, "name": name}, wait=True), as_json)


@app.command("list")
def list_(socket: Socket = None, as_json: Json = False) -> None:
    """The config's policy and those installed after it. The last one runs."""
    _show(Client(socket).call("policy"), as_json)


@app.command()
def rollback(socket: Socket = None, as_json: Json = False) -> None:
    """Go back to the policy before."""
    _show(Client(socket).call("policy", {"action": "rollback"}, wait=True), as_json)


@app.command()
def export(
    checkpoint: CheckpointFolder, output: Annotated[Path, typer.Argument(help="A new folder.")], as_json: Json = False
) -> None:
    """Shrink an ACT checkpoint to a quarter, with 8-bit weights. It then runs, but cannot be trained on."""
    from sevod.api import stay_offline

    if output.exists():
        raise SevodError(f"{output} exists already. Name a new folder.")
    stay_offline(paths.cache_dir())
    policy_driver(checkpoint).export(output)
    show({"folder": str(output)}, as_json, plain(output))


@app.command()
def serve(
    checkpoint: CheckpointFolder,
    listen: Annotated[str, typer.Option(help="HOST:PORT. Any but loopback needs --tls.")] = "127.0.0.1:7447",
    tls: Annotated[Path | None, typer.Option(help="A folder with ca.pem, cert.pem and key.pem.")] = None,
    device: Annotated[str, typer.Option(help="cuda or cpu; `auto` takes a GPU if there is one.")] = "auto",
) -> None:
    """Run LeRobot's policy server, for a robot whose policy has `type = "remote"`."""
    from sevod.api import stay_offline

    stay_offline(paths.cache_dir())
    policy_driver(checkpoint).serve(listen, tls, device)


def _show(reply: Record, as_json: bool) -> None:
    names = [f"the config's: {reply['config'] or 'none'}", *reply["installed"]]
    rows = [("", name) for name in names[:-1]] + [("NOT RUNNING" if reply["problem"] else "running", names[-1])]
    problem = "".join(f"\n{plain(line)}" for line in (reply["problem"] or "").splitlines())
    show({key: value for key, value in reply.items() if key != "inbox"}, as_json, table(rows) + problem)
