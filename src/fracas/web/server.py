"""Listening, and the links that lead here."""

import logging
import socket
from collections.abc import Iterator
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import quote

import ifaddr
from waitress.server import create_server

from fracas import Fault, InputError
from fracas.web.app import app_for
from fracas.web.errors import LARGEST_BODY
from fracas.web.guard import Guard
from fracas.web.studies.running import MOST_UNDER_WAY

USUAL_PORT = 8420
_LOOPBACK = "127.0.0.1"
_THREADS = 8 + MOST_UNDER_WAY
"""Eight are free for the table, however many requests wait for a study."""


class Server:
    """It listens from the moment that it is made, and answers once it is run."""

    def __init__(self, folder: Path, fight: str | None, port: int | None, guard: Guard) -> None:
        listener = _listening("0.0.0.0" if guard.keys else _LOOPBACK, port)
        self.port: int = listener.getsockname()[1]
        self._guard, self._start = guard, f"/fights/{quote(fight)}" if fight else "/"
        app = app_for(folder, guard)
        if fight:
            app.extensions["campaign"].put_on_show(fight)
        if guard.keys and self._on_the_network():
            sites = [self._link(host, "", None) for host in self._on_the_network()]
            app.config.update(PLAYERS_LINKS=self.players_links, GMS_LINKS=self.gms_links[1:], NETWORK_SITES=sites)
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._server = create_server(
            app,
            sockets=[listener],
            threads=_THREADS,
            max_request_body_size=2 * LARGEST_BODY,  # So that the application explains it for all but the grossest.
            channel_request_lookahead=1,  # So that a request can tell when its sender has hung up.
        )

    @property
    def gms_links(self) -> list[str]:
        """The one for this machine comes first."""
        keys = self._guard.keys
        return [
            self._link(host, self._start, keys.gm if keys else None) for host in (_LOOPBACK, *self._on_the_network())
        ]

    @property
    def players_links(self) -> list[str]:
        keys = self._guard.keys
        return [
            self._link(host, "/players", keys.players if keys else None)
            for host in self._on_the_network() or [_LOOPBACK]
        ]

    def run(self) -> None:
        """Until Ctrl-C."""
        self._server.run()

    def _link(self, host: str, path: str, key: str | None) -> str:
        return f"http://{host}:{self.port}{path}" + (f"?key={key}" if key else "")

    def _on_the_network(self) -> list[str]:
        return list(_addresses()) if self._guard.keys else []


def _addresses() -> Iterator[str]:
    for adapter in ifaddr.get_adapters():
        for address in (each.ip for each in adapter.ips if isinstance(each.ip, str)):
            if not (ip_address(address).is_loopback or ip_address(address).is_link_local):
                yield address


def _listening(host: str, port: int | None) -> socket.socket:
    """With no port it takes the usual one, or else any that is free."""
    try:
        return socket.create_server((host, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listening(host, 0)
        problem = f"cannot listen on {port}: {str(error.strerror).partition(' (')[0]}; leave it out for a free one"
        raise InputError(Fault(problem, field="port")) from None
