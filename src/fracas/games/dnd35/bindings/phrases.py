"""How 3.5's own facts are said in a rule's sentences. `*` is either creature."""

PHRASES = {
    "*.bab": "{who}'s base attack bonus",
    "*.swarm": "{who} [is|is not] a swarm",
    "*.vitals": "{who} [is|is not] subject to critical hits",
    "weapon.plus": "the weapon's enhancement bonus",
    "distance": "the distance in feet",
    "flanking": "you [are|are not] flanking",
}
