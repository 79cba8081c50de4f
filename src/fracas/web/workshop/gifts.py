"""Putting a saved feat, ability or weapon on sheets, and keeping those that have it up to date."""

from collections.abc import Collection
from typing import Any

from fracas import Creature, Fight, Packs
from fracas.api.loading import creature_from
from fracas.api.workshop.entries import Entry
from fracas.api.workshop.listing import as_listed, sheet_replacing, sheet_without
from fracas.web.campaign_sheets import CampaignSheets
from fracas.web.workshop.cast import Cast, key_in_the_fight, key_of_a_file


class Gift:
    """`former` is the entry as it was last saved, and `packs` are those that were then in force."""

    def __init__(self, entry: Entry, former: Entry | None, packs: Packs) -> None:
        self.entry, self._former, self._packs = entry, former, packs

    def holders(self, cast: Cast) -> list[str]:
        return [key for key, each in cast.members.items() if each.can_be_given and self._is_held_by(each.creature)]

    def give_in_the_fight(self, fight: Fight, chosen: Collection[str]) -> None:
        for creature in fight.creatures():
            is_chosen = key_in_the_fight(creature.name) in chosen
            if changed := self._changed(fight.sheet(creature.name), is_chosen, fight.packs):
                fight.set_sheet(creature.name, changed)

    def give_in_the_campaign(self, sheets: CampaignSheets, cast: Cast, chosen: Collection[str], packs: Packs) -> None:
        for file, creatures in cast.on_file.items():
            are_chosen = (key_of_a_file(file, number, len(creatures)) in chosen for number in range(len(creatures)))
            changed = [self._changed(each.sheet, yes, packs) for each, yes in zip(creatures, are_chosen, strict=True)]
            if any(changed):
                sheets.rewrite(file, [new or old for new, old in zip(changed, creatures, strict=True)])

    def _is_held_by(self, creature: Creature) -> bool:
        return self._former is not None and as_listed(creature.sheet, self._former) is not None

    def _changed(self, sheet: dict[str, Any], is_to_have_it: bool, packs: Packs) -> Creature | None:
        """None if the sheet is right as it is."""
        if is_to_have_it:
            wanted = sheet_replacing(sheet, self._former, self.entry, self._packs)
        else:
            wanted = sheet_without(sheet, self._former) if self._former else sheet
        creature = None if wanted == sheet else creature_from(wanted, packs)
        return creature if creature and creature.sheet != sheet else None
