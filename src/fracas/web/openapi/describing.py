"""How a JSON route says what it takes and gives."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from fracas.reading.forms.fields import Form

Route = TypeVar("Route", bound=Callable[..., Any])


@dataclass(frozen=True, eq=False)
class OneOf:
    """A body in which one field says which form the rest is."""

    field: str
    forms: Mapping[str, type[Form]]


class Description(NamedTuple):
    reply: object
    body: type[Form] | OneOf | None
    query: type[Form] | None
    status: int


def described(
    reply: object, *, body: type[Form] | OneOf | None = None, query: type[Form] | None = None, status: int = 200
) -> Callable[[Route], Route]:
    """`reply` is a type, or a union of them. The route's docstring is its summary."""

    def describe(route: Route) -> Route:
        vars(route)["description"] = Description(reply, body, query, status)
        return route

    return describe


def description_of(route: Callable[..., Any]) -> Description | None:
    return getattr(route, "description", None)
