- _id: matchBruiser0000
  name: The Bruiser
  type: deathmatchContestant
  img: icon:barbarian:red
  prototypeToken: { actorLink: true, texture: { src: "icon:barbarian:red" } }
  system:
    level: 3
    abilities: { str: 16, dex: 12, con: 16, int: 8, wis: 10, cha: 12 }
    saves: { str: true, con: true }
    skills: { athletics: proficient, intimidation: proficient, survival: proficient }
    armour: 14
    maxHp: 35
    alignment: "cn"
    biography: <p>Signed up for the prize money, and stayed for the hitting.</p>
  items:
    - name: Greataxe
      type: deathmatchAttack
      img: icon:battle-axe:red
      system:
        key: greataxe
        description: "<p>Needs both hands and plenty of room.</p>"
        die: d12
        damageType: slashing
    - name: Dagger
      type: deathmatchAttack
      img: icon:stiletto:red
      system:
        key: dagger
        description: "<p>Small enough to get past the stage door.</p>"
        ability: finesse
        die: d4
        damageType: piercing
    - name: Rope
      type: deathmatchGear
      img: icon:rope-coil:amber
      system:
        key: rope
        description: "<p>Never quite as long as the drop.</p>"

- _id: matchCutpurse000
  name: The Cutpurse
  type: deathmatchContestant
  img: icon:hooded-assassin:teal
  prototypeToken: { actorLink: true, texture: { src: "icon:hooded-assassin:teal" } }
  system:
    level: 3
    abilities: { str: 10, dex: 16, con: 12, int: 12, wis: 10, cha: 14 }
    saves: { dex: true, int: true }
    skills:
      { stealth: expert, deception: expert, acrobatics: proficient, sleightOfHand: proficient, insight: proficient }
    armour: 14
    maxHp: 21
    alignment: "n"
    biography: <p>Everybody's best friend, until the final.</p>
  items:
    - name: Shortsword
      type: deathmatchAttack
      img: icon:gladius:red
      system:
        key: shortsword
        description: "<p>Quick, light and good on camera.</p>"
        ability: finesse
        die: d6
        damageType: piercing
    - name: Light Crossbow
      type: deathmatchAttack
      img: icon:crossbow:red
      system:
        key: crossbow
        description: "<p>For settling things from across the arena.</p>"
        ability: dex
        die: d8
        damageType: piercing
    - name: Sneak Attack
      type: deathmatchBoost
      img: icon:hooded-assassin:violet
      system:
        key: sneak
        description: "<p>Tick it when the target is distracted or you have advantage.</p>"
        dice: 2
        die: d6
    - name: Lockpicks
      type: deathmatchGear
      img: icon:lockpicks:amber
      system:
        key: picks
        description: "<p>The producers leave these lying about on purpose.</p>"

- _id: matchScholar0000
  name: The Scholar
  type: deathmatchContestant
  img: icon:wizard-face:blue
  prototypeToken: { actorLink: true, texture: { src: "icon:wizard-face:blue" } }
  system:
    level: 3
    abilities: { str: 8, dex: 14, con: 14, int: 16, wis: 12, cha: 10 }
    saves: { int: true, wis: true }
    skills: { arcana: proficient, history: proficient, investigation: proficient, insight: proficient }
    armour: 12
    maxHp: 20
    alignment: "ln"
    biography: <p>Has watched every season, and kept notes.</p>
  items:
    - name: Ember Dart
      type: deathmatchAttack
      img: icon:fire-ray:amber
      system:
        key: ember
        description: "<p>An attack spell: a thrown pinch of fire.</p>"
        source: spell
        ability: int
        die: d10
        damageType: fire
        addsAbility: false
    - name: Dagger
      type: deathmatchAttack
      img: icon:stiletto:red
      system:
        key: dagger
        description: "<p>Small enough to get past the stage door.</p>"
        ability: finesse
        die: d4
        damageType: piercing
    - name: Healing Tonic
      type: deathmatchGear
      img: icon:health-potion:green
      system:
        key: tonic
        description: "<p>Drink it to regain 2d4 + 2 hit points.</p>"

- _id: matchDarling0000
  name: The Darling
  type: deathmatchContestant
  img: icon:swordman:pink
  prototypeToken: { actorLink: true, texture: { src: "icon:swordman:pink" } }
  system:
    level: 3
    abilities: { str: 14, dex: 10, con: 14, int: 8, wis: 12, cha: 16 }
    saves: { wis: true, cha: true }
    skills: { persuasion: proficient, performance: proficient, athletics: proficient }
    armour: 17
    maxHp: 28
    alignment: "lg"
    biography: <p>The audience's favourite, and well aware of it.</p>
  items:
    - name: Longsword
      type: deathmatchAttack
      img: icon:broadsword:red
      system:
        key: longsword
        description: "<p>The sponsor's name runs down the blade.</p>"
        die: d8
        damageType: slashing
    - name: Frost Needle
      type: deathmatchAttack
      img: icon:ice-bolt:blue
      system:
        key: frost
        description: "<p>An attack spell: a splinter of winter.</p>"
        source: spell
        ability: cha
        die: d8
        damageType: cold
        addsAbility: false
    - name: Healing Tonic
      type: deathmatchGear
      img: icon:health-potion:green
      system:
        key: tonic
        description: "<p>Drink it to regain 2d4 + 2 hit points.</p>"

- _id: matchHound000000
  name: Arena Hound
  type: deathmatchCreature
  img: icon:wolf-head:slate
  prototypeToken: { actorLink: false, texture: { src: "icon:wolf-head:slate" } }
  system:
    level: 1
    abilities: { str: 14, dex: 14, con: 12, int: 3, wis: 12, cha: 6 }
    saves: {}
    skills: { perception: proficient }
    armour: 13
    maxHp: 13
    alignment: "n"
    biography: <p>Kept hungry between episodes.</p>
  items:
    - name: Bite
      type: deathmatchAttack
      img: icon:wolf-head:slate
      system:
        key: bite
        description: "<p>All teeth.</p>"
        source: natural
        dice: 2
        die: d4
        damageType: piercing

- _id: matchWarden00000
  name: Arena Warden
  type: deathmatchCreature
  img: icon:ogre:slate
  prototypeToken: { actorLink: false, texture: { src: "icon:ogre:slate" } }
  system:
    level: 5
    abilities: { str: 18, dex: 8, con: 16, int: 6, wis: 8, cha: 8 }
    saves: { str: true }
    skills: { athletics: proficient }
    armour: 13
    maxHp: 52
    alignment: "ne"
    biography: <p>Stands between the contestants and the exit.</p>
  items:
    - name: Maul
      type: deathmatchAttack
      img: icon:warhammer:red
      system:
        key: maul
        description: "<p>Opens doors, crates and negotiations.</p>"
        dice: 2
        die: d6
        damageType: bludgeoning
    - name: Healing Tonic
      type: deathmatchGear
      img: icon:health-potion:green
      system:
        key: tonic
        description: "<p>Drink it to regain 2d4 + 2 hit points.</p>"
