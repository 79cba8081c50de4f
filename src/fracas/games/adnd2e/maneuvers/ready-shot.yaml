pack: Nocked and drawn
rules: adnd2e
maneuvers:
  - id: ready-shot
    name: Nocked and drawn
    summary: Hold a loaded shot, and loose it before anyone acts.
    target: optional
    behaves: [holds-a-shot]
    text:
      - >-
        It needs proficiency in a bow, a crossbow or a simple sling. A staff sling will not do, and it is
        not kept for specialists.
      - >-
        With no target named, the archer takes aim. The shot is held for as long as the archer likes, and is
        lost to any hit, even one that deals no damage.
      - >-
        With a target, the shot is loosed: before initiative, or just before the event that it was held for.
        Only this one shot goes early, and it has no bonus to hit.
      - >-
        Against someone else who goes first, roll initiative at -6, or -12 for a specialist, less any
        positive missile adjustment and with no weapon speed.
      - >-
        If the target holds a shot too, both roll. A target that is first shoots, and its hit loses the actor's
        shot. On a tie both fly. Against any other claim, contested rolls the archer's die for the GM to compare.
    options:
      contested: {help: Someone else also has a claim to go first.}
    requires:
      - that: weapon.has('bow', 'crossbow', 'sling') and not weapon.has('staff-sling')
        otherwise: A held shot needs a bow, a crossbow or a simple sling; {actor} holds the {weapon}.
      - that: weapon.proficient
        otherwise: A held shot needs proficiency in the {weapon}, which {actor} lacks.
    notes:
      - when: not contested
        say: The shot comes before initiative, or before the event that it is held for.
    steps:
      - when: not actor.has('aiming')
        gains: {name: aiming, who: actor}
      - attack  # With no target, a step that needs one is passed over.
