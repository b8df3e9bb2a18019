"""Runs graphs in a child process, since a runtime may abort."""

import multiprocessing
import os
import resource
import signal
from multiprocessing.connection import Connection
from typing import NoReturn

import runtimes
from tensors import Array, Json, Refused

CPU_SECONDS = 10


def serve(connection: Connection) -> NoReturn:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        while True:
            request = connection.recv()
            signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)
            try:
                connection.send(runtimes.run(*request))
            except Refused as refusal:
                connection.send(refusal)
            except Exception as error:
                connection.send(Refused(" ".join(str(error).split())))
    finally:
        os._exit(0)


class Sandbox:
    """The child serves one graph after another, until it dies."""

    def __init__(self) -> None:
        self.child: tuple[int, Connection] | None = None

    def run(self, graph: Json, inputs: list[Array],
            runtime: str) -> list[Array]:
        if self.child is None:
            ours, theirs = multiprocessing.Pipe()
            process = os.fork()
            if process == 0:
                ours.close()
                serve(theirs)
            theirs.close()
            self.child = process, ours
        try:
            self.child[1].send((graph, inputs, runtime))
            answer: list[Array] | Refused = self.child[1].recv()
        except (EOFError, ConnectionError):
            cause = signal.strsignal(self.reset())
            raise Refused(f"the process died: {cause}")
        if isinstance(answer, Refused):
            raise answer
        return answer

    def reset(self) -> int:
        """Ends the child, and gives the signal of which it died."""
        if self.child is None:
            return 0
        process, connection = self.child
        self.child = None
        os.kill(process, signal.SIGKILL)
        connection.close()
        return os.WTERMSIG(os.waitpid(process, 0)[1]) or signal.SIGKILL
