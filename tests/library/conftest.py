import pytest

BLOCK = """\
{name}
Medium {type}
Hit Dice: {dice}d8 ({hp} hp)
Initiative: +0
Speed: 30 ft.
Armor Class: 14 (+4 natural), touch 10, flat-footed 14
Base Attack/Grapple: +1/+2
Attack: Bite +2 melee (1d6+1)
Full Attack: Bite +2 melee (1d6+1)
Saves: Fort +0, Ref +0, Will +3
Abilities: Str 12, Dex 10, Con 10, Int 10, Wis 10, Cha 10
Challenge Rating: {challenge}
"""


def block(name, type="Undead", dice=2, hp=9, challenge="1"):
    return BLOCK.format(name=name, type=type, dice=dice, hp=hp, challenge=challenge)


@pytest.fixture
def campaign(tmp_path, monkeypatch):
    """The working folder, with two books."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "books").mkdir()
    fens = block("Fen Gaunt"), block("Fen Gaunt Chief", dice=6, hp=27, challenge="4"), block("Gloom Moth", "Vermin")
    (tmp_path / "books" / "fens.txt").write_text("\n".join(fens), "utf-8")
    moor = block("Gloom Moth", "Vermin", 1, 4, "1/2"), block("Peat Drake, Young", "Dragon", 9, 40, "5")
    (tmp_path / "moor.txt").write_text("\n".join(moor), "utf-8")
    return tmp_path
