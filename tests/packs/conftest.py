import textwrap

import pytest

from fracas import load_packs


@pytest.fixture
def pack(tmp_path, monkeypatch):
    """Load a pack from what follows its two opening lines."""
    monkeypatch.chdir(tmp_path)

    def pack(body, rules="adnd2e"):
        (tmp_path / "p.yaml").write_text(f"pack: Test\nrules: {rules}\n{textwrap.dedent(body).strip()}\n", "utf-8")
        return load_packs("p.yaml")

    return pack


@pytest.fixture
def trick(pack):
    """A pack with one maneuver, `trick`, from its fields. The first of them is on line 5."""
    return lambda body, rules="adnd2e": pack(
        "maneuvers:\n  - id: trick\n" + textwrap.indent(textwrap.dedent(body).strip(), "    "), rules
    )
