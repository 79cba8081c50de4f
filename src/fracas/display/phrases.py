"""The parts of an answer, each in a few words."""

from collections.abc import Iterable

from fracas import Attack, Check, Modifier, Odds


def itemised(modifiers: Iterable[Modifier]) -> str:
    return ", ".join(
        f"{each.value:+d} {each.source}" if each.applied else f"[no {each.value:+d} {each.source}: {each.reason}]"
        for each in modifiers
    )


def to_hit(attack: Attack) -> str:
    if attack.under:
        defense = f"{attack.defense} {attack.against}" if attack.defense_modifiers else attack.defense
        return f"needs {attack.needs} or less, against {defense}"
    thac0 = "" if attack.thac0 is None else f"THAC0 {attack.thac0}, "
    return f"{thac0}{attack.bonus:+d} against {attack.defense} {attack.against}, needs {attack.needs}"


def to_pass(check: Check) -> str:
    if check.under:
        return f"needs {check.needs} or less"
    return f"{check.bonus:+d}, needs {check.needs}" if check.needs else f"{check.bonus:+d}"


def defense_of(attack: Attack) -> str:
    """What it is made of, where it is not just the sheet's."""
    base, *changes = attack.defense_modifiers or [Modifier(0, "")]
    return f"{base.value}, {itemised(changes)}" if changes else ""


def on_a_hit(attack: Attack) -> str:
    parts = f" ({itemised(attack.damage_modifiers)})" if attack.damage_modifiers else ""
    return "; ".join([attack.damage + parts] * (attack.damage != "0") + list(attack.remarks))


def event_named(event: str, answer: Odds) -> str:
    subject, _, state = event.partition(".")
    if not state:
        return "at least one hit" if len(answer.attacks) > 1 else "a hit" if answer.attacks else event
    return f"{answer.roles.get(subject, subject)} {state.lstrip('0')}"
