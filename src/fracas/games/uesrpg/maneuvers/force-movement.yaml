pack: Force Movement
rules: uesrpg
maneuvers:
  - id: force-movement
    name: Force Movement
    summary: Shift the fight up to 3 m, with both of you.
    action: primary special action
    text:
      - >-
        Combat Style against Combat Style or Athletics. The target is within the reach of the actor's
        weapon, and may be of any size. The actor must be able to move.
      - >-
        It is an opposed test: more degrees win, and nobody does on a tie or if both fail. Opposing costs
        the target 1 AP. If it cannot oppose, the actor must still pass.
      - >-
        After a win both move the same way and the same distance, up to 3 m, though not through walls or
        enemies. It spends no Speed, and provokes nothing.
    options:
      metres: {least: 0, most: 3, default: 3, help: How far both are moved.}
      way:
        values: [away, toward, north, north-east, east, south-east, south, south-west, west, north-west]
        help: On a grid, which way the target goes.
    requires:
      - that: not actor.has('immobilized', 'holding')
        otherwise: "{actor} cannot move."
      - that: distance <= weapon.reach
        otherwise: The target must be within the {weapon}'s reach of {weapon.reach} m; {target} is {distance} m away.
      - that: distance >= weapon.nearest or not given('distance')
        otherwise: The {weapon} strikes nothing nearer than {weapon.nearest} m; {target} is {distance} m away.
    steps:
      - contest:
          using: combat style
          against: [combat style, athletics]
          won:
            - event: both.moved
            - when: on_a_grid
              chooses: {option: way, label: "the way to move {target}"}
            - moves:
                who: both
                distance: metres
                way: way if on_a_grid else 'away'
                say: "{actor} and {target} both move {metres} m, in a direction that {actor} picks."
