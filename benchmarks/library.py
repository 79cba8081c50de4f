"""Fills a folder with 2,000 invented creatures, 50 to a file, and builds its index: python library.py FOLDER"""

import sys
from itertools import product
from pathlib import Path

import fracas

BLOCK = """\
{name}
Large Magical Beast
Hit Dice: {dice}d10+{bonus} ({hp} hp)
Initiative: +1
Speed: 40 ft. (8 squares)
Armor Class: 15 (-1 size, +1 Dex, +5 natural), touch 10, flat-footed 14
Base Attack/Grapple: +{dice}/+{grapple}
Attack: Claw +{attack} melee (1d6+5)
Full Attack: 2 claws +{attack} melee (1d6+5) and bite +{second} melee (1d8+2 plus poison)
Space/Reach: 10 ft./5 ft.
Special Attacks: Improved grab, poison
Special Qualities: Darkvision 60 ft., scent
Saves: Fort +9, Ref +5, Will +2
Abilities: Str 21, Dex 12, Con 20, Int 2, Wis 12, Cha 10
Feats: Alertness, Track
Challenge Rating: {dice}

Poison (Ex): Injury, Fortitude DC 17, initial and secondary damage 1d6 Str.

"""
_SOUNDS = ["ba", "dru", "fen", "gor", "kil", "mar", "nox", "pel", "sul", "tha", "vex", "wyr", "zan"]


def block(number, name):
    dice = 5 + number % 10
    figures = {"bonus": 5 * dice, "hp": dice * 21 // 2, "grapple": dice + 9, "attack": dice + 4, "second": dice - 1}
    return BLOCK.format(name=name, dice=dice, **figures)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    blocks = [block(number, "".join(each).title()) for number, each in enumerate(product(_SOUNDS, repeat=3))][:2000]
    for start in range(0, len(blocks), 50):
        (folder / f"book-{start // 50}.txt").write_text("".join(blocks[start : start + 50]), "utf-8")
    (folder / "one.txt").write_text(block(0, "Loner"), "utf-8")
    assert len(fracas.Library(folder).search()) == 2001
