"""Queues of work for decoding children. Each has a thread, and does its quickest work first."""

from collections.abc import Callable
from concurrent.futures import Future
from itertools import count
from queue import Empty, PriorityQueue
from threading import Thread
from typing import Any, TypeVar

import msgspec

from game.background import settle
from game.child import Child
from game.errors import UserError
from game.language import _
from game.themes.decoder_child import FLAG, DecoderReply, Draw, Listen

SECONDS = 5
"""Each request may take this long, and a picture a second more for each million pixels."""
_IDLE_SECONDS = 20
_Result = TypeVar("_Result")


class Lane:
    def __init__(self) -> None:
        self._child = Child(FLAG)
        self._tasks = PriorityQueue[tuple[float, int, Callable[[], Any], Future[Any]]]()
        self._tickets = count()

    def ask(self, request: Draw | Listen) -> bytes:
        """Ask the child process. Only work that was given to `submit` may call this."""
        pixels = request.size[0] * request.size[1] if isinstance(request, Draw) else 0
        try:
            line = self._child.ask(msgspec.json.encode(request) + b"\n", SECONDS + pixels / 1e6)
        except OSError as error:
            raise UserError(_("the decoder would not start")) from error
        if not line:
            raise UserError(_("it takes too long or too much memory"))
        answer = msgspec.json.decode(line, type=DecoderReply)
        if answer.fault:
            raise UserError(answer.fault)
        return answer.png

    def submit(self, work: Callable[[], _Result], cost: float = 0) -> Future[_Result]:
        future, ticket = Future[_Result](), next(self._tickets)
        self._tasks.put((cost, ticket, work, future))
        if not ticket:
            Thread(target=self._serve, daemon=True).start()
        return future

    def _serve(self) -> None:
        patience = None
        while True:
            try:
                work, future = self._tasks.get(timeout=patience)[2:]
            except Empty:
                self._child.end()
                patience = None
            else:
                settle(future, work)
                patience = _IDLE_SECONDS


QUICK, SLOW = Lane(), Lane()
"""Scenery has a lane of its own, so that the cells never wait for it."""
