- _id: matchDagger00000
  name: Dagger
  type: deathmatchAttack
  img: icon:stiletto:red
  system:
    key: dagger
    description: "<p>Small enough to get past the stage door.</p>"
    ability: finesse
    die: d4
    damageType: piercing

- _id: matchShortsword0
  name: Shortsword
  type: deathmatchAttack
  img: icon:gladius:red
  system:
    key: shortsword
    description: "<p>Quick, light and good on camera.</p>"
    ability: finesse
    die: d6
    damageType: piercing

- _id: matchLongsword00
  name: Longsword
  type: deathmatchAttack
  img: icon:broadsword:red
  system:
    key: longsword
    description: "<p>The sponsor's name runs down the blade.</p>"
    die: d8
    damageType: slashing

- _id: matchGreataxe000
  name: Greataxe
  type: deathmatchAttack
  img: icon:battle-axe:red
  system:
    key: greataxe
    description: "<p>Needs both hands and plenty of room.</p>"
    die: d12
    damageType: slashing

- _id: matchMaul0000000
  name: Maul
  type: deathmatchAttack
  img: icon:warhammer:red
  system:
    key: maul
    description: "<p>Opens doors, crates and negotiations.</p>"
    dice: 2
    die: d6
    damageType: bludgeoning

- _id: matchCrossbow000
  name: Light Crossbow
  type: deathmatchAttack
  img: icon:crossbow:red
  system:
    key: crossbow
    description: "<p>For settling things from across the arena.</p>"
    ability: dex
    die: d8
    damageType: piercing

- _id: matchEmber000000
  name: Ember Dart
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

- _id: matchFrost000000
  name: Frost Needle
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

- _id: matchBite0000000
  name: Bite
  type: deathmatchAttack
  img: icon:wolf-head:slate
  system:
    key: bite
    description: "<p>All teeth.</p>"
    source: natural
    dice: 2
    die: d4
    damageType: piercing

- _id: matchSneak000000
  name: Sneak Attack
  type: deathmatchBoost
  img: icon:hooded-assassin:violet
  system:
    key: sneak
    description: "<p>Tick it when the target is distracted or you have advantage.</p>"
    dice: 2
    die: d6

- _id: matchTonic000000
  name: Healing Tonic
  type: deathmatchGear
  img: icon:health-potion:green
  system:
    key: tonic
    description: "<p>Drink it to regain 2d4 + 2 hit points.</p>"

- _id: matchRope0000000
  name: Rope
  type: deathmatchGear
  img: icon:rope-coil:amber
  system:
    key: rope
    description: "<p>Never quite as long as the drop.</p>"

- _id: matchPicks000000
  name: Lockpicks
  type: deathmatchGear
  img: icon:lockpicks:amber
  system:
    key: picks
    description: "<p>The producers leave these lying about on purpose.</p>"
