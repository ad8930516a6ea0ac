TYPES:
  Actor:
    deathmatchContestant: Deathmatch contestant
    deathmatchCreature: Deathmatch creature
    deathmatchTable: Deathmatch table
  Item:
    deathmatchAttack: Deathmatch attack
    deathmatchBoost: Deathmatch added dice
    deathmatchGear: Deathmatch gear
EA:
  Deathmatch:
    Title: Deathmatch
    Tab: { play: Play, skills: Skills, items: Inventory, profile: Profile }
    Ability: { str: Strength, dex: Dexterity, con: Constitution, int: Intelligence, wis: Wisdom, cha: Charisma }
    Skill:
      acrobatics: Acrobatics
      animalHandling: Animal Handling
      arcana: Arcana
      athletics: Athletics
      deception: Deception
      history: History
      insight: Insight
      intimidation: Intimidation
      investigation: Investigation
      medicine: Medicine
      nature: Nature
      perception: Perception
      performance: Performance
      persuasion: Persuasion
      religion: Religion
      sleightOfHand: Sleight of Hand
      stealth: Stealth
      survival: Survival
    AlignmentName: Alignment
    Alignment:
      lg: Lawful Good
      ng: Neutral Good
      cg: Chaotic Good
      ln: Lawful Neutral
      "n": Neutral
      cn: Chaotic Neutral
      le: Lawful Evil
      ne: Neutral Evil
      ce: Chaotic Evil
    Training: { none: Untrained, proficient: Proficient, expert: Expert }
    TrainingIn: Training in {skill}
    Proficiency: Proficiency
    Expertise: Expertise
    Level: Level
    Hp: Hit points
    MaxHp: Max hit points
    Armour: Armour class
    Speed: Speed
    Summary: Level {level} · {alignment} · Speed {speed}
    Creature: Creature
    OffStage: Creature, off stage
    OnStage: "On stage: players can target it, and loot it"
    Track: { spheres: Fate Spheres, exhaustion: Exhaustion }
    SphereCount: { one: "{count} Fate Sphere", other: "{count} Fate Spheres" }
    Price: 1 of {count} Fate Spheres
    ExhaustionAt: Exhaustion {level}
    Exhausted:
      "1": "Exhaustion 1: ability checks have disadvantage."
      "2": "Exhaustion 2: speed is halved."
      "3": "Exhaustion 3: attacks and saves have disadvantage."
      "4": "Exhaustion 4: maximum hit points are halved."
      "5": "Exhaustion 5: speed is 0."
      "6": "Exhaustion 6: death."
    Tired:
      normal: Exhaustion cancels the advantage.
      disadvantage: Exhaustion gives this roll disadvantage.
    Roll: Roll
    Save: Save
    CheckOf: "{ability} check"
    SaveOf: "{ability} save"
    Initiative: Initiative
    Situation: Advantage or disadvantage
    Mode: { normal: Normal, advantage: Advantage, disadvantage: Disadvantage }
    Dropped: "{face}, not counted"
    Bonus: Bonus
    DC: DC
    AgainstDC: Against DC {dc}
    Target: Target
    NoTarget: No target
    Approach: Approach
    Using: Ability
    ToHit: Hits armour class {armour}
    Versus: "{name}, armour class {armour}"
    ExtraDice: Added dice
    ExtraDie: Size of the added dice
    Maxed: Base dice at their maximum
    Deals: "Damage {hit}. On a critical hit: {critical}."
    AttackLine: "{bonus} to hit, {damage} {type}"
    NoAttacks: No attacks yet. Drop one here from the Deathmatch gear compendium, or add one under Inventory.
    Damage: "{total} {type} damage"
    Take: Take {total} damage
    TakeHalf: Take half
    Outcome: { critical: Critical hit, hit: Hit, miss: Miss, holds: It takes hold, resisted: Resisted, broken: Broken }
    Hurt: Damage
    Heal: Heal
    DealtBy: Who dealt the damage
    ByNobody: from nobody
    By: from {name}
    Condemn: About to die
    Doomed: About to die
    Spare: Spare them
    Kill: Let them die
    Revive: Bring back
    TheDead: The dead
    Nobody: No living contestants. Create one in the Actors sidebar, or import a ready one from the compendium.
    Loot: On the corpse
    Claim: Claim {item}
    Claimant: Claim for
    Discard: Discard {item}
    CannotDrop: "{name} cannot go here. Drop Deathmatch Items from the Items sidebar or a compendium."
    Items: { deathmatchAttack: Attacks and attack spells, deathmatchBoost: Added dice, deathmatchGear: Gear }
    New: { deathmatchAttack: New attack, deathmatchBoost: New added dice, deathmatchGear: New gear }
    Plea:
      Ask: "{name} is about to die. Is there a reason, within the rules, why they should not? There is one plea."
      plead: Plead
      waive: No plea
      Written: "{name} pleads: “{plea}” Do they live? If not, describe the death."
      Spoken: "{name} has made their plea. Do they live? If not, describe the death."
      None: "{name} makes no plea. Describe the death."
      accept: They live
      refuse: They die
      describe: They die
    Death:
      Title: "{name} is dead"
      Spared: "{name} lives"
      By: Killed by {name}.
      Betrayal: "{name} killed a Soulbound partner, and is now Chaotic Evil."
      Grief: "{name} feels the bond break, and is at exhaustion {level}."
    Bond:
      Propose: Offer to Soulbind
      With: Whom to Soulbind with
      To: Soulbound to {names}
      AskPair: "{name} offers to Soulbind with {other}. It costs each a Fate Sphere. Does {other} agree?"
      AskJoin: "{name} asks to join a Soulbound pair, and alone pays a Fate Sphere. Does {other} agree?"
      Made: "{names} are Soulbound"
      Paid: One Fate Sphere from {names}.
      Vow: You vowed not to harm {name}. Killing a Soulbound partner makes you Chaotic Evil.
    Draw:
      Round: Round {round}
      None: No round drawn yet
      Episodes: Episodes
      Button: Draw round {round}
      Done: The draw for round {round}
      Line: "Episode {number}: {names}"
    Social:
      Title: Social Roll
      Active: Social Rolls in force
      "On": "{skill} on {name}"
      Ask: How does {name} resist {skill} from {other}?
      Defence: "{test} ({percent}%)"
      Beats: Beats their {test}
      With: Resist with
      Needs: Reaches {total}
      First: Resist with advantage or a bonus
      Again: Resist for a Fate Sphere
      Free: "{name}: {test}"
      Paid: "{name}, for a Fate Sphere: {test}"
      waiting: "{name} has yet to resist {skill} from {other}."
      resisted: "{name} is unmoved."
      broken: "{name} has shaken it off."
      intimidation: This episode {name} is afraid of {other}, and does anything reasonable that they ask, short of self-harm.
      persuasion: This episode {name} does anything reasonable that {other} asks, short of self-harm.
      deception: This episode {name} believes whatever {other} says.
      WornOff: The episode is over, so every Social Roll wears off.
    Form:
      Field:
        source: Kind
        ability: Ability
        dice: Number of dice
        die: Die
        damageType: Damage type
        bonus: Bonus to hit and damage
        proficient: Adds proficiency to hit
        addsAbility: Adds the ability to damage
        quantity: Quantity
      Choice:
        source: { weapon: Weapon (can be looted), spell: Spell, natural: Natural attack }
        ability:
          str: Strength
          finesse: The better of Strength and Dexterity
          dex: Dexterity
          con: Constitution
          int: Intelligence
          wis: Wisdom
          cha: Charisma
        die: { d4: d4, d6: d6, d8: d8, d10: d10, d12: d12 }
    Log:
      Roll: "{name} rolled {total} for {roll}"
      Hurt: "{name} took {amount} damage"
      Heal: "{name} was healed by {amount}"
      Adjust: "{name}: {field} {signed}"
      Condemn: "{name} is about to die"
      Propose: "{name} offered to Soulbind with {other}"
      Social: "{name} tried {roll} on {other}"
      Resist: "{name} rolled {total} to resist, with {roll}"
      Gain: "{name} gained {item}"
      Discard: "{name} discarded {item}"
      Claim: "{name} took {item} from {other}"
    Refusal:
      Dead: "{name} is dead."
      Doomed: "{name} is about to die, and waits on the plea."
      Creature: "{name} is a creature. That is only for contestants."
      Token: An unlinked token cannot Soulbind. Use its contestant in the Actors sidebar.
      NoSphere: "{name} has no Fate Sphere left."
      Self: Choose somebody else.
      Alone: There is no other living contestant to make a Social Roll against.
      Bound: "{name} is already Soulbound. A third contestant can ask to join a pair."
      BondFull: "{name} is in a bond of three, which is as large as one gets."
      Proposed: "{name} is still waiting for an answer to another offer."
      TooFew: With the Soulbound kept together, the survivors can fill no more episodes than {count}.
      NoItem: "{name} no longer has that."
      NotInLibrary: That Item is not in the world or in a compendium.
      NoLoot: That is not on the corpse of {name}. Someone may have claimed it first.
      NoHit: There is no such hit to take.
      Applied: That damage has already been taken.
      Unhurt: "{name} has no hit points to regain."
      Strength: Only Intimidation can use Strength.
      Swayed: That Social Roll is already at work on {name}.
      NoSway: That Social Roll is no longer in force.
      Defence: That roll is no defence against {skill}.
