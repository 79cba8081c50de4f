"""What a trait's flag or a maneuver's behaviour means, as a clause."""

from fracas.engine.game.bindings import PackBindings, phrased
from fracas.engine.traits.flags import Is, Quality
from fracas.reading import names

_OF_EVERY_GAME = {
    **phrased(Is, "you are {}"),
    **phrased(Quality, "it is {}"),
    "dead": "you are dead",
    "down": "you are out of the fight",
    "helpless": "you are helpless",
    "unable-to-act": "you lose your turns",
    "interrupted": "it spoils an action that you have begun",
    "halted": "it ends your move",
    "unseen": "you cannot be seen",
    "out-of-reach": "nobody can attack you",
    "plain-to-see": "anyone can see it",
    "boon": "it is to your advantage",
    "outlasts-a-fight": "it lasts beyond the fight",
    "provokes": "it provokes an attack of opportunity",
    "attack": "it counts as an attack",
    "pick-up-a-weapon": "on a grid, you must be beside the weapon that you pick up",
    "beaten": "advice counts you as dropped",
    "subdued": "you can be taken alive",
    "stable": "below 0 hit points, you lose no more",
    "ready": "you may act in another's turn",
    "won-over": "you join the side of whoever caused it",
    "gripping": "you have hold of that foe",
    "only-awake": "it is not listed while you are down",
    "from-wounds": "it counts as a result of wounds",
    "a-spell": "it counts as a spell",
    "yields-to-the-gm": "a modifier that the GM gives under its name takes its place",
    "costly-to-end": "what follows when it runs out follows too if it is ended early",
}


def flag_in_words(word: str, bindings: PackBindings) -> str:
    """A game need not put its own into words."""
    for phrases in (_OF_EVERY_GAME, bindings.flag_phrases):
        if known := (word if word in phrases else names.find(word, phrases)):
            return phrases[known]
    return f'the rule "{word.replace("-", " ")}" applies'
