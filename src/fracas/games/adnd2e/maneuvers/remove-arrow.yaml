pack: Remove an arrow
rules: adnd2e
maneuvers:
  - id: remove-arrow
    name: Remove an arrow
    summary: Pull out an arrow for its damage again, or push it through for half. Flight arrows are free.
    action: the round
    behaves: [removes-an-arrow]
    text:
      - >-
        A flight arrow comes out with no damage and no check.
      - >-
        A sheaf arrow or any bolt deals the damage of the wound again when it is pulled. Pushed through, it
        deals half, rounded down, and at least 1.
      - >-
        A sheaf arrow's head sticks in the flesh 5% of the time, either way, for no further damage.
      - >-
        The one who removes it checks the best of healing, anatomy and first aid. A failed check, or having
        none of them, leaves a complication for the GM to judge.
      - >-
        The wound is the total that it dealt, bonuses and all. Healing checks Wisdom -2, or plain Wisdom
        with anatomy; anatomy checks Intelligence; first aid, which no book at hand has, checks Wisdom.
      - >-
        A fight remembers each arrow and its wound, and the oldest comes out first unless ammo or wound picks
        another. All of the flight arrows come out together.
    options:
      ammo: {values: [flight, sheaf, quarrel], help: What is in the wound.}
      wound: {least: 0, most: 1000, help: The damage that it dealt going in.}
      method: {values: [pull, push], help: "Pull it out, or push it through."}
    requires:
      - that: ammo == 'flight' or given('wound')
        otherwise: The damage that the {ammo} dealt going in must be given (wound=N).
      - that: distance <= 5 * max(actor.size - medium + 1, 1)
        otherwise: "{target} is {distance} ft. away, out of {actor}'s reach."
    steps:
      - when: ammo == 'flight'
        say: The flight arrow slides out, and does no more harm.
      - when: ammo != 'flight' and wound > 0
        damage: wound if method == 'pull' else max(wound / 2, 1)
      - when: ammo == 'sheaf'
        chance:
          label: arrowhead sticks
          percent: 5
          then:
            - event: arrowhead.stuck
            - say: The arrowhead is stuck in the flesh.
      - when: ammo != 'flight'
        check:
          using: [healing, anatomy, first aid]
          is_success: false
          failed:
            - event: wound.complicated
            - say: "{target} is in danger beyond the damage; the GM says how."
