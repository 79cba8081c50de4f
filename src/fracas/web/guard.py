"""Who may ask. Any site that the GM visits can aim a browser at this server, so each request must show its source."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import timedelta
from functools import partial
from ipaddress import ip_address
from typing import NoReturn
from urllib.parse import urlencode, urlsplit

from flask import Flask, abort, g, redirect, request
from werkzeug import Response

from fracas.web.seats.seating import Player, seating

_COOKIE = "fracas-key"
_SEAT_COOKIE_LASTS = timedelta(days=365)
_OPEN_TO_PLAYERS = ("players", "static")
_FOR_A_SEAT = ("phone", "seat_api")
_DESCRIPTION = "/api/openapi.json"
_NO_KEY = "This needs the secret link that the GM's server printed. Each start makes new ones."
_NO_SEAT = "This needs a seat's link. If you had one, the GM has taken it back."
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def _new_key() -> str:
    return secrets.token_urlsafe(16)


@dataclass(frozen=True)
class Keys:
    gm: str = field(default_factory=_new_key)
    players: str = field(default_factory=_new_key)


@dataclass(frozen=True)
class Guard:
    keys: Keys | None = None
    """Without them, only this machine is served."""
    origins: Collection[str] = ()
    """The other sites, such as a virtual tabletop, whose scripts may call the JSON API."""

    def protect(self, app: Flask) -> None:
        app.before_request(self._admit)
        app.after_request(self._seal)

    def _admit(self) -> Response | None:
        if not self._is_our_host():
            abort(403, "This server does not answer to that host name. Use the link that it printed.")
        if not (self._is_from_our_page() or self._is_invited()):
            abort(403, "Another site may not use this server, unless --allow-origin names it.")
        if request.method == "OPTIONS":
            return None
        self._check_the_key()
        return self._trading_the_key_for_a_cookie() if request.args.get("key") and not _is_for_the_api() else None

    def _is_our_host(self) -> bool:
        """A name could be anyone's, and pointed here to get round the browser. An address cannot."""
        try:
            host = urlsplit(f"//{request.host}").hostname
            return host == "localhost" or ip_address(host or "").is_loopback or self.keys is not None
        except ValueError:
            return False

    def _is_from_our_page(self) -> bool:
        """Or from a program that is no browser, or from a link that was followed."""
        if request.origin is not None:
            return request.origin == f"{request.scheme}://{request.host}"
        followed = request.method == "GET" and request.headers.get("Sec-Fetch-Dest") == "document"
        return followed or request.headers.get("Sec-Fetch-Site", "none") in ("same-origin", "none")

    def _is_invited(self) -> bool:
        return request.origin in self.origins and _is_for_the_api()

    def _check_the_key(self) -> None:
        """Each route is the GM's, unless its blueprint is listed as another's."""
        part = request.blueprint or request.endpoint
        if part in _FOR_A_SEAT:
            g.player = _player_at_the_seat() or self._turn_away("This is another seat, or needs a seat's own link.")
        elif request.path == _DESCRIPTION and _players_shown():
            return
        elif not (self._is_the_gm() or (part in _OPEN_TO_PLAYERS and self._is_a_player())):
            self._turn_away("This is for the GM. The players' view is at /players.")

    def _turn_away(self, reason: str) -> NoReturn:
        if self._is_a_player() or (self.keys and _shows(self.keys.gm)):
            abort(403, reason)
        abort(401, _NO_SEAT if request.blueprint in _FOR_A_SEAT else _NO_KEY)

    def _is_the_gm(self) -> bool:
        """Without keys that is anyone on this machine, but for a program that goes by a seat's key."""
        return _shows(self.keys.gm) if self.keys else not (_key_given() and _players_shown())

    def _is_a_player(self) -> bool:
        return bool((self.keys and _shows(self.keys.players)) or _players_shown())

    def _trading_the_key_for_a_cookie(self) -> Response:
        """So that it is not left in the address bar. A GM who opens the players' link, or a seat's, stays the GM."""
        others = urlencode([each for each in request.args.items(multi=True) if each[0] != "key"])
        response = redirect(f"{request.base_url}?{others}".rstrip("?"))
        keep = partial(response.set_cookie, value=request.args["key"], httponly=True, samesite="Lax")
        if self.keys and (_shows(self.keys.gm) or _shows(self.keys.players)):
            if not _same(request.cookies.get(_COOKIE, ""), self.keys.gm):
                keep(_COOKIE)
        else:
            for player in _players_shown():
                keep(f"{_COOKIE}-{player.number}", max_age=_SEAT_COOKIE_LASTS)
        return response

    def _seal(self, response: Response) -> Response:
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        if self._is_invited():
            response.access_control_allow_origin = request.origin
            response.headers["Access-Control-Allow-Headers"] = "Authorization, Content-Type"
        return response


def player_asking() -> Player:
    """On a seat's route, whose key was shown."""
    admitted: Player = g.player
    return admitted


def _player_at_the_seat() -> Player | None:
    """A page's address says which seat it is, since one browser may hold several."""
    number = (request.view_args or {}).get("number")
    return next((each for each in _players_shown() if number in (None, each.number)), None)


def _players_shown() -> list[Player]:
    return [each for each in seating().players if _shows(each.key)]


def _key_given() -> str | None:
    return request.args.get("key") or (request.authorization.token if request.authorization else None)


def _shows(key: str) -> bool:
    """A key that is given outright is the only one that counts."""
    kept = [value for name, value in request.cookies.items() if name.startswith(_COOKIE)]
    given = _key_given()
    return _same(given, key) if given else any(_same(each, key) for each in kept)


def _is_for_the_api() -> bool:
    return request.path.startswith("/api/")


def _same(shown: str, key: str) -> bool:
    return secrets.compare_digest(shown.encode(errors="replace"), key.encode())
