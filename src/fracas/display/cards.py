"""A character's card, as one printable HTML page or as Markdown."""

from collections.abc import Iterator
from html import escape
from pathlib import Path

from fracas import Card, CardEntry, CardLine
from fracas.api.markdown import escaped
from fracas.reading import names

_HEADINGS = ("With", "Roll", "Damage", "Also")
_NEXT = "One more proficiency or feat away"


def as_html(card: Card) -> str:
    style = Path(__file__).with_name("card.css").read_text(encoding="utf-8")
    figures = "".join(f"<span><b>{escape(name)}</b> {escape(figure)}</span>" for name, figure in card.figures.items())
    prospects = "".join(
        f"<li><b>{escape(each.name)}</b>, with {escape(names.listed(each.needs, 'or'))}. {escape(each.summary)}</li>"
        for each in card.prospects
    )
    page = [
        '<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">',
        f"<title>{escape(card.name)}: special attacks</title>",
        f'<meta name="viewport" content="width=device-width, initial-scale=1">\n<style>\n{style}</style>',
        f"<header><h1>{escape(card.name)} <small>special attacks, {escape(card.game)}</small></h1>{figures}</header>",
        "<main>",
        *map(_html_entry, card.entries),
        f"<section><h2>{_NEXT}</h2><ul>{prospects}</ul></section>" if prospects else "",
        "</main>",
        f"<footer>{escape(' '.join(_fine_print(card)))}</footer>\n</html>",
    ]
    # Character references, so that it reads the same whatever encoding a shell saves it in.
    return "\n".join(filter(None, page)).encode("ascii", "xmlcharrefreplace").decode()


def _html_entry(entry: CardEntry) -> str:
    """What is true of every line is said once, after the summary."""
    first = entry.lines[0].also if entry.lines else ()
    shared = [remark for remark in first if all(remark in line.also for line in entry.lines)]
    rows = "".join(_html_row(line, shared) for line in entry.lines)
    remarks = f" <i>({escape('; '.join(shared))})</i>" if shared else ""
    return (
        f"<article><h3>{escape(entry.name)} <small>{escape(entry.action)}</small></h3>"
        f"<p>{escape(entry.summary)}{remarks}</p>{f'<table>{rows}</table>' if rows else ''}</article>"
    )


def _html_row(line: CardLine, shared: list[str]) -> str:
    how, to_hit, damage, _ = map(escape, _cells(line))
    own = escape("; ".join(remark for remark in line.also if remark not in shared))
    return f"<tr><td>{how}</td><td>{to_hit}</td><td>{damage}{f' <i>{own}</i>' if own else ''}</td></tr>"


def as_markdown(card: Card) -> str:
    lines = [f"# {escaped(card.name)}: special attacks, {card.game}", ""]
    lines.append("; ".join(f"**{name}** {escaped(figure)}" for name, figure in card.figures.items()))
    for entry in card.entries:
        lines += ["", f"## {escaped(entry.name)} ({entry.action})", "", escaped(entry.summary)]
        if entry.lines:
            lines += ["", f"| {' | '.join(_HEADINGS)} |", "|---" * len(_HEADINGS) + "|"]
        lines += [f"| {' | '.join(map(escaped, _cells(line)))} |" for line in entry.lines]
    if card.prospects:
        lines += ["", f"## {_NEXT}", ""]
    for each in card.prospects:
        lines.append(
            f"- **{escaped(each.name)}**, with {escaped(names.listed(each.needs, 'or'))}. {escaped(each.summary)}"
        )
    return "\n".join([*lines, "", escaped(" ".join(_fine_print(card)))])


def _cells(line: CardLine) -> tuple[str, ...]:
    return ", ".join(filter(None, (line.weapon, line.choice))), line.to_hit, line.damage, "; ".join(line.also)


def _fine_print(card: Card) -> Iterator[str]:
    yield "The numbers are against an ordinary foe with no helmet, face to face or at short range."
    yield from card.assumptions
    if card.packs:
        yield f"House rules: {', '.join(card.packs)}."
    if card.not_applied:
        yield f"Not applied: {', '.join(card.not_applied)}."
