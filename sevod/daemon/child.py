"""Where every child process starts. Its first message says what to run."""

import os
import signal
import sys


def main() -> None:
    # The supervisor ends its children itself, after the arm is parked.
    for ignored in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(ignored, signal.SIG_IGN)
    from multiprocessing.connection import Connection

    from sevod.errors import SevodError

    connection = Connection(int(sys.argv[1]))
    try:
        run, arguments = connection.recv()
        run(connection, *arguments)
    except (EOFError, ConnectionError):
        pass
    except SevodError as error:
        connection.send(SevodError(str(error)))
    # Tearing down OpenGL or a model's threads is slow and can crash; the kernel does it better.
    os._exit(0)


if __name__ == "__main__":
    main()
