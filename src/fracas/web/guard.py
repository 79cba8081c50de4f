"""Who may ask. Any site that the GM visits can aim a browser at this server, so each request must show its source."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass, field
from ipaddress import ip_address
from urllib.parse import urlencode, urlsplit

from flask import Flask, abort, redirect, request
from werkzeug import Response

_COOKIE = "fracas-key"
_OPEN_TO_PLAYERS = ("players", "static")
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
        if self.keys is None or request.method == "OPTIONS":
            return None
        self._check_the_key(self.keys)
        return self._trading_the_key_for_a_cookie() if "key" in request.args and not _is_for_the_api() else None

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

    def _check_the_key(self, keys: Keys) -> None:
        bearer = request.authorization.token if request.authorization else None
        shown = request.args.get("key") or bearer or request.cookies.get(_COOKIE, "")
        if not (_same(shown, keys.gm) or _same(shown, keys.players)):
            abort(401, "This needs the secret link that the GM's server printed. Each start makes new ones.")
        if not _same(shown, keys.gm) and (request.blueprint or request.endpoint) not in _OPEN_TO_PLAYERS:
            abort(403, "This is for the GM. The players' view is at /players.")

    def _trading_the_key_for_a_cookie(self) -> Response:
        """So that it is not left in the address bar. A GM who opens the players' link stays the GM."""
        assert self.keys is not None
        others = urlencode([each for each in request.args.items(multi=True) if each[0] != "key"])
        response = redirect(f"{request.base_url}?{others}".rstrip("?"))
        if not _same(request.cookies.get(_COOKIE, ""), self.keys.gm):
            response.set_cookie(_COOKIE, request.args["key"], httponly=True, samesite="Lax")
        return response

    def _seal(self, response: Response) -> Response:
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        if self._is_invited():
            response.access_control_allow_origin = request.origin
            response.headers["Access-Control-Allow-Headers"] = "Authorization, Content-Type"
        return response


def _is_for_the_api() -> bool:
    return request.path.startswith("/api/")


def _same(shown: str, key: str) -> bool:
    return secrets.compare_digest(shown.encode(errors="replace"), key.encode())
