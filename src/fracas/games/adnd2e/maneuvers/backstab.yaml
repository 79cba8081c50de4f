pack: Backstab
rules: adnd2e
maneuvers:
  - id: backstab
    name: Backstab
    summary: A thief's blow from behind, at +4 and for two to five times the weapon's dice.
    behaves: [from-behind]
    text:
      - >-
        It needs a thief with a melee weapon, behind a victim who is unaware of it. That is taken as given.
      - >-
        It has +4 to hit in place of the rear's +2, and the victim has no shield and no Dexterity bonus.
      - >-
        The weapon's dice are doubled at levels 1 to 4, tripled at 5 to 8, times four at 9 to 12, and times
        five from 13. Strength and magic are added afterwards.
      - >-
        The victim must be roughly humanoid, with a back that the thief can reach. Any other is the GM's call.
    presets: {facing: rear}
    requires:
      - that: actor.level_in('thief', 'rogue') > 0
        otherwise: A backstab needs a thief, which {actor} is not.
      - that: weapon.melee and not weapon.has('fist')
        otherwise: A backstab needs a melee weapon; {actor} holds the {weapon}.
      - that: facing == 'rear'
        otherwise: A backstab comes from the rear, and not from the {facing}.
      - that: target.kind in ('humanoid', 'undead') and target.size <= max(actor.size + 1, large)
        otherwise: "{target} may have no back that {actor} can find and reach."
        gms_call: true
    steps:
      - attack:
          mode: melee
          modifiers: +2
          multiplier: min((max(actor.level_in('thief', 'rogue'), 1) + 7) / 4, 5)
          hit:
            - when: weapon.has('sword', 'knife') and not target.has('dead')
              gains: {name: blade-in, who: actor}
