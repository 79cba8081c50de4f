pack: Resist
rules: uesrpg
maneuvers:
  - id: resist
    name: Resist
    summary: Break a hold, or clear your eyes.
    action: secondary special action
    behaves: [works-while-restrained]
    text:
      - >-
        Athletics or an unarmed Combat Style on both sides. The target is whoever caused the condition, and
        opposes for free. If nobody did, or the target cannot oppose, the actor need only pass. Blindness
        does not hinder it.
      - >-
        A win ends one condition: restrained, which is what a grapple gives, or blinded. It does not restore
        lost eyes, and entangled has its own escape.
    target: optional
    options:
      eyes_first: {help: "End blinded, when the actor is restrained as well."}
    requires:
      - that: actor.has('restrained', 'blinded')
        otherwise: "{actor} is neither restrained nor blinded."
      - that: actor.has('blinded') or not eyes_first
        otherwise: "{actor} is not blinded."
      - that: eyes_first or not actor.has('restrained') or target.caused('restrained')
        otherwise: It is not {target} who restrains {actor}.
      - that: not actor.has('blinded') or (actor.has('restrained') and not eyes_first) or target.caused('blinded')
        otherwise: It was not {target} who blinded {actor}.
      - that: eyes_first or unnamed_cause('restrained') == 'nobody'
        otherwise: Name {unnamed_cause('restrained')}, who restrains {actor} and may oppose, as the target.
      - that: (actor.has('restrained') and not eyes_first) or unnamed_cause('blinded') == 'nobody'
        otherwise: Name {unnamed_cause('blinded')}, who blinded {actor} and may oppose, as the target.
    steps:
      - contest:
          using: [athletics, unarmed style]
          against: [athletics, unarmed style]
          tags: [by feel, free to oppose]
      - when: won and actor.has('blinded') and (eyes_first or not actor.has('restrained'))
        steps:
          - loses: {name: blinded, who: actor}
          - say: "{actor} can see again."
          - finish
      - when: won
        steps:
          - loses: {name: restrained, who: actor}
          - say: "{actor} breaks free."
