"""Work in progress. It is kept in the campaign folder at every change, so that nothing typed is lost."""

import re
import secrets
from contextlib import suppress
from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError, field_validator

import fracas
from fracas import Fault, InputError
from fracas.api.workshop import writing
from fracas.api.workshop.editing import Removed
from fracas.api.workshop.entries import title_of
from fracas.web.folder import Folder

_DRAFTS = ".workshop"
_AN_ID = "[0-9a-f]{12}"


class Draft(BaseModel):
    """The page holds a copy, and sends it back with what has been typed since."""

    id: str = Field(default_factory=lambda: secrets.token_hex(6), pattern=f"^{_AN_ID}$")
    tree: dict[str, Any]
    comments: list[str] = []
    shown_as: Literal["form", "text"] = "form"
    text: str = ""
    """While it is shown as text, this is the pack, whether or not it can be read."""
    replaces: str = ""
    """The file that it was opened from."""
    opened_at: int | None = None
    """The checksum that that file had, so that a change made meanwhile is noticed."""
    ticks: dict[str, bool] = {}
    """By key in the cast, whether each of those whom the page has offered is to have it."""
    removed: Removed | None = None
    trial: dict[str, str] = {}
    """Whom it is being tried on, and how."""

    @field_validator("tree")
    @classmethod
    def _is_for_a_game(cls, tree: dict[str, Any]) -> dict[str, Any]:
        if tree.get("rules") not in fracas.GAMES:
            raise ValueError("is for no game")
        return tree

    @classmethod
    def sent_back(cls, text: str) -> "Draft":
        try:
            return cls.model_validate_json(text)
        except ValidationError:
            raise InputError(Fault("is not as the page sent it", field="draft")) from None

    @property
    def rules(self) -> str:
        return str(self.tree["rules"])

    @property
    def title(self) -> str:
        return title_of(self.tree)

    @property
    def pack(self) -> str:
        return self.text if self.shown_as == "text" else writing.written(self.tree, self.comments)

    def take_text(self, text: str) -> None:
        """If it cannot be read, it raises `InputError`, and the text is kept all the same."""
        self.text = text
        self.tree, self.comments = writing.read(text, ""), writing.comments_in(text)


class Drafts:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder

    def keep(self, draft: Draft) -> None:
        self._folder.write(_file_of(draft.id), draft.model_dump_json())

    def find(self, id: str) -> Draft | None:
        with suppress(InputError):
            return Draft.sent_back(self._folder.read(_file_of(id)))
        return None

    def forget(self, id: str) -> None:
        self._folder.remove(_file_of(id))

    def listing(self, rules: str) -> list[tuple[datetime, Draft]]:
        """The latest first."""
        ids = (found[1] for name in self._folder.files(_DRAFTS) if (found := re.fullmatch(_file_of("(.*)"), name)))
        drafts = [draft for draft in map(self.find, ids) if draft and draft.rules == rules]
        changed = [datetime.fromtimestamp(self._folder.inside(_file_of(each.id)).stat().st_mtime) for each in drafts]
        return sorted(zip(changed, drafts, strict=True), key=lambda each: each[0], reverse=True)


def _file_of(id: str) -> str:
    return f"{_DRAFTS}/{id}.json"
