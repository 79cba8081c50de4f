"""What a Foundry actor rolls against: an NPC's flat target numbers, and a player character's ranks."""

from fracas.games.uesrpg.importers.creature_draft import CreatureDraft
from fracas.games.uesrpg.importers.foundry_items import items_of, words
from fracas.games.uesrpg.skills import CHARACTERISTICS, RANKS, SKILLS
from fracas.reading import names
from fracas.reading.formats.node import Node

_SPECIAL_ADVANTAGES = ("arise", "bash", "blind-opponent", "disarm", "feint", "force-movement", "resist", "trip")
_STYLE_GOVERNED_BY = ("str", "ag")
_SYSTEM_ID = "uesrpg-3ev4"


def read_characteristics(draft: CreatureDraft, actor: Node) -> None:
    """`total` is often stale, and the oldest actors have only `value`."""
    for stored in actor.system["characteristics"].children:
        name = _characteristic(stored.key)
        if name and (score := stored["base"].number() or stored["value"].number()):
            draft.put("characteristics", {name: score}, stored.line)


def read_professions(draft: CreatureDraft, actor: Node) -> None:
    for stored in actor.system["professions"].children:
        # The numbered professions are copies of the extra skills, without their names.
        if not stored.key.startswith("profession") and (target := stored.number()):
            draft.put("skills", {stored.key: target}, stored.line)
    for extra in actor.system["skills"].children:
        if target := extra["bonus"].number() or extra["tn"].number():
            name = extra["name"].text or extra["specialization"].text or extra.key
            name = names.find(name.partition("(")[0], SKILLS) or name
            draft.put("skills", {name.lower(): target}, extra.line)
    known = actor["flags"][_SYSTEM_ID]["npcSpecialActionsKnown"]
    if advantages := _special_advantages(known):
        draft.put("special_advantages", advantages, known.line)
    for item in items_of(actor, "skill", "combatStyle"):
        item.report(f"{item['name'].text} is left out, for an NPC rolls against its flat target numbers")
    if _numbers(actor.system["lucky_numbers"]) + _numbers(actor.system["unlucky_numbers"]) != [1, 2, 3, 98, 99, 100]:
        draft.assume("has criticals on 1-3 and 98-100, as every NPC has in Foundry, whatever numbers are stored")


def read_ranks(draft: CreatureDraft, actor: Node) -> None:
    for item in items_of(actor, "skill", "magicSkill"):
        name = item["name"].text.lower()
        if (rank := _rank(draft, item, SKILLS[name].governed_by if name in SKILLS else None)) is not None:
            draft.put("skills", {name: rank}, item.line)
    _read_styles(draft, actor)
    for field in ("lucky", "unlucky"):
        stored = actor.system[f"{field}_numbers"]
        if numbers := _numbers(stored):
            draft.put(field, numbers, stored.line)


def _read_styles(draft: CreatureDraft, actor: Node) -> None:
    active = actor["flags"][_SYSTEM_ID]["activeCombatStyleId"].text or None
    styles = sorted(items_of(actor, "combatStyle"), key=lambda item: item["_id"].text != active)
    if styles[1:] and styles[0]["_id"].text != active:
        draft.assume(f"has no active combat style, so {styles[0]['name'].text} comes first")
    for item in styles:
        # Older styles list their equipment in one line of text.
        listed = item.system["trainedEquipment"].children or [item.system["trainedItems"]]
        style = {
            "name": item["name"].text,
            "rank": _rank(draft, item, _STYLE_GOVERNED_BY),
            "equipment": [kind.strip() for entry in listed for kind in entry.text.split(",") if kind.strip()],
            "special_advantages": _special_advantages(item.system["specialAdvantages"]),
        }
        if style["rank"] is not None:
            draft.put("combat_styles", [style], item.line)


def _rank(draft: CreatureDraft, item: Node, governed_by: tuple[str, ...] | None) -> str | int | None:
    """The rank, or Foundry's target number where a rank alone would not give it."""
    written, name = item.system["rank"], item["name"].text
    rank = names.find(written.text or "untrained", RANKS)
    if rank is None:
        written.report(names.unknown("rank", written.text, RANKS))
        return None
    base, modifier = _characteristic(item.system["baseCha"].text), item.system["miscValue"].number() or 0
    if not modifier and (base is None or governed_by is None or base in governed_by):
        return rank
    score: int | None = draft.fields.get("characteristics", {}).get(base)
    if base is None or score is None:
        item.system["baseCha"].report(f"{name} has no characteristic to work from, so only its rank is used")
        return rank
    target = score + RANKS[rank] + modifier
    parts = f"{CHARACTERISTICS[base]} {score}, {rank} {RANKS[rank]:+} and a modifier of {modifier:+}"
    draft.assume(f"has {name} as a flat {target}, from {parts}")
    return target


def _special_advantages(stored: Node) -> list[str]:
    known = []
    for each in stored.children:
        if each.is_set and (maneuver := names.find(each.key, _SPECIAL_ADVANTAGES)):
            known.append(maneuver)
        elif each.is_set:
            each.report(names.unknown("special advantage", words(each.key), _SPECIAL_ADVANTAGES))
    return known


def _characteristic(name: str) -> str | None:
    return "ag" if name.lower() == "agi" else names.find(name, CHARACTERISTICS)


def _numbers(slots: Node) -> list[int]:
    """An empty slot holds 0."""
    return sorted({number for slot in slots.children if (number := slot.number())})
