"""Writes docs/pack-facts.md from the games' own lists: python -m tests.facts_page"""

from pathlib import Path

from fracas import games

PAGE = Path(__file__).parents[1] / "docs" / "pack-facts.md"


def facts_page():
    lines = [
        "# What a pack can ask",
        "",
        "Every `actor` fact has a `target` twin. `python -m tests.facts_page` writes this page.",
    ]
    for game in map(games.game, games.IDS):
        dialect = game.dialect()
        lines += ["", f"## {game.title}", "", "| Fact | Is | Meaning |", "|---|---|---|"]
        for name, fact in dialect.facts.items():
            if not name.startswith("target"):
                written = f"{name}('{fact.takes}')" if fact.takes else name
                values = f": {', '.join(fact.values)}" if fact.values else ""
                lines.append(f"| `{written}` | {fact.type.value} | {fact.help}{values} |")
        lines += ["", "| List | Names |", "|---|---|"]
        lines += [f"| {what} | {', '.join(known)} |" for what, known in dialect.names.items() if known]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(facts_page(), encoding="utf-8")
