TYPES:
  Actor: { traveller: Traveller, extra: Extra, saga: Saga }
  Item: { role: Role }
EA:
  Setting:
    roles-xpTrack:
      Name: "The Roles that We Play: XP track"
      Hint: On the first two the party earns XP together. On the last two each traveller earns their own.
      easy: Easy (10 a level, shared)
      medium: Medium (5, 10, 15 and so on, shared)
      hard: Hard (10 a level, each)
      extreme: Extreme (5, 10, 15 and so on, each)
    roles-diceless:
      Name: "The Roles that We Play: diceless"
      Hint: Every result is tier plus stat, with 1 more for each level of advantage and 1 less for each of disadvantage.
    roles-passiveFloor:
      Name: "The Roles that We Play: never below passive"
      Hint: A roll that comes out lower than the passive result counts as the passive result.
    roles-combatOrder:
      Name: "The Roles that We Play: turn order by Combat"
      Hint: Initiative is rolled with Combat in place of Danger.
    roles-slowRecovery:
      Name: "The Roles that We Play: slow recovery"
      Hint: A rest of some hours heals nothing, and a night in the resting place heals one level's worth of health.
  Roles:
    Title: The Roles that We Play
    Fate: Fate
    Doom: Doom
    Xp: XP
    Level: Level
    None: None
    Stat:
      {
        combat: Combat,
        danger: Danger,
        social: Social,
        willpower: Willpower,
        mundane: Mundane,
        expertise: Expertise,
        lore: Lore,
      }
    Source: &sources { normal: Normal, paradoxical: Paradoxical, magical: Magical, divine: Divine, ascended: Ascended }
    Damage:
      &damage {
        none: None,
        light: Light (2),
        medium: Medium (4),
        heavy: Heavy (6),
        extreme: Extreme (8),
        ultimate: Ultimate (10),
      }
    Pace:
      &paces {
        slow: Slow,
        normal: Normal,
        enhanced: Enhanced,
        fast: Fast,
        superFast: Super-fast,
        extremelyFast: Extremely fast,
        godLike: God-like,
      }
    Guard: { none: No guard, weak: Weak to, resist: Resists, hardy: Hardy to, immune: Immune to }
    Health: { good: Good, half: Half, critical: Critical, downed: Downed, dead: Dead }
    Shape: { normal: Everyday form, partial: Partly shifted, "true": True form }
    Ending: { none: Neither, good: The good one, bad: The bad one }
    Format: { single: One roll, bestOfThree: Best of three, firstToThree: First to three }
    Verdict: { success: Success, failure: Failure, tie: "Tie: the Narrator decides", waiting: Waiting for }
    Hit: { success: Hit, failure: Miss, tie: "Tie: the Narrator decides", waiting: Waiting for }
    Minion: { minor: Minor, major: Major }
    Pay: { fate: Fate, xp: XP, health: Health }
    Status:
      unknown: Alive and Unknown
      watched: Alive and Under Watch
      suspicion: Alive and Under Suspicion
      heavySuspicion: Alive and Under Heavy Suspicion
      discovered: Alive and Discovered
      deadDiscovered: Dead and Discovered
    Action:
      stat: Roll
      attack: Attack
      dodge: Dodge
      save: Save
      grapple: Grapple
      checkDanger: Check for danger
      insight: Insight
      convince: Convince
      combatOrder: Combat order
      taunt: Taunt
      intimidate: Intimidate
      distract: Break focus
      power: Work a power
      beNormal: Be normal
      practise: Learn a skill
      investigate: Investigate
      intellect: General intellect
      stealth: Stealth
      research: Research
      weakSpot: Find a weak spot
      synergy: Synergy
      keepFocus: Keep focus
      shakeFear: Shake off fear
      shakePoison: Shake off poison
    Move:
      defend: { Name: Defend, Card: "{name} defends {other}" }
      assist: { Name: Assist, Card: "{name} assists {other}" }
      wake: { Name: Wake, Card: "{name} wakes {other}" }
      commander: { Name: Commander (1 Fate), Card: "{name} spends 1 Fate to give {other} an action" }
      flee: { Name: Flee, Card: "{name} flees, and leaves no opening" }
      rush: { Name: Rush, Card: "{name} rushes, and is easier to hit" }
    Effect:
      shrapnel: { Name: Shrapnel (1 Fate), Card: "Shrapnel: leftover damage flies on." }
      meteor: { Name: Meteor Strike (1 Fate), Card: "Meteor Strike: whoever is hit takes the fall." }
      ultimateMeteor:
        { Name: Ultimate Meteor Strike (1 Fate), Card: "Ultimate Meteor Strike: all who miss the DC take the fall." }
      ram: { Name: Ram (1 Fate), Card: "Ram: the roll is their DC, and each one hit costs 5 feet of movement." }
      shapes: { Name: Shapes (1 Fate), Card: "Shapes: the area can be a cone, or turn a corner." }
      authority: { Name: Undeniable Authority (1 Fate), Card: "Undeniable Authority: whoever loses obeys one command." }
    Omen:
      fate:
        "1": One level of advantage
        "2": Advantage by your character tier
        "3": That, and advantage on your next roll
        "4": All that, and your tier is added
        "5": You succeed
      doom:
        "1": One level of disadvantage
        "2": Disadvantage by your character tier
        "3": That, and disadvantage on your next roll
        "4": All that, and your tier is taken off
        "5": You fail
    Modifier:
      fate: "{count} Fate"
      doom: "{count} Doom"
      hardship: Missed rest and food
      passive: Tier
      situation: The situation
      terrain: Terrain
      goodEnd: Good ending
      badEnd: Bad ending
      weakCondition: Weak condition
      ability: An ability
      godly: Your character tier
      calledShot: Called shot
      prone: Target knocked down
      rushing: Target rushing
    Roll:
      Title: Roll
      Go: Roll
      Dc: DC
      Feet: Feet fallen
      Targets: Against
      Against: Answer {name}'s {what}
      Advantage: Advantage
      Advantages: { one: 1 advantage, other: "{count} advantages" }
      Disadvantages: { one: 1 disadvantage, other: "{count} disadvantages" }
      AtAdvantage: "{source} advantage"
      AtDisadvantage: "{source} disadvantage"
      Flat: Flat roll
      NoDice: No dice
      Held: "{count} left"
      Plus: +{count}
      Minus: −{count}
      stat: Stat
      format: Rolls
      ability: Ability
      ending: Ending invoked
      effect: Battle effect
      order: Your command
      weapon: Damage
      own: Your own
      damageType: Damage type
      with: Made with
      nonlethal: Nonlethal
      calledShot: Called shot or disarm
      area: Area attack
      opportunity: Opportunity attack
      passive: Use the passive result
      passiveFocus: Passive focus (your DC)
      weakCondition: In your weak condition
      lying: Lying about your nature
      ownLore: Your own lore
    Odds:
      Success: Meet DC {dc}
      Tier: Tier {tier} task or better
      Beat: Beat {name}
      Guess: Beat {name}, if they have {bonus}
      Tie: Tie, for the Narrator
      Slip:
        Title: Your odds
        single: A slip roll, if their Mundane is {bonus}
        bestOfThree: Eye to eye, if their Mundane is {bonus}
    Card:
      List: "{list}"
      Against: against {name}
      Kept: Kept {face}
      Dropped: Dropped {face}
      D4: "d4: {face}"
      Tier: Tier {tier}
      TaskTier: Task tier
      Met: Met
      Short: Short
      Forced: { success: Succeeds without a roll, failure: Fails without a roll }
      Ability: With {ability}
      Blow: "{count} {type} damage"
      Area: Its radius is {feet} feet.
      Resist: Resist
      Surrender: Surrender
      GiveTie: "{name} wins"
      Apply: Apply
      ApplyDamage: Apply damage
      Took: "{name} took {count} damage ({health})"
      TookLethal: "{name} took {count} damage and is Downed by a blow that could kill"
      Excess: "{count} damage is left over"
      Next: Next closest
      PassOn: Pass it on
      Crash: Take the fall
      NoFocus: "{name} had no focus to break"
      Braver: "{count} of 3 saves against fear."
      Spent: "{name} spent {count} {of}."
      SetUp:
        fate: "{name} spent {count} Fate, and has advantage on their next roll too. The Narrator says why."
        doom: "{name} spent {count} Doom, and has disadvantage on their next roll too. The Narrator says why."
      Due: "{name} can level up."
      Recharged: Abilities are recharged, and there are new rumours to hear.
    Luck:
      normal: { Name: Luck, Card: "{name}'s luck: {face}" }
      combat: { Name: Combat luck, Card: "{name}'s combat luck: {face}" }
      Result:
        failMajor: Failure, with a major side effect.
        failMinor: Failure, with a minor side effect.
        fail: Failure.
        succeed: Success.
        succeedMinor: Success, with a minor side effect.
        succeedMajor: Success, with a major side effect.
        breaks: The weapon breaks, if it can.
        misfires: The weapon misfires or is lost.
        hitsAlly: The blow glances off, and may strike an ally.
        hitsFoe: The blow glances off, and may strike another foe.
        hits: The blow lands and deals its damage.
        negates: The blow lands, and the target's ability is out of action for the rest of the fight.
    Condition:
      stunned: { Name: Stunned, Text: "Frozen until the end of their next turn, with only a passive dodge." }
      trapped: { Name: Trapped, Text: "Cannot move, and has only a passive dodge." }
      prone: { Name: Knocked down, Text: Attacks on them have advantage. Standing up takes 5 feet of movement. }
      poisoned: { Name: Poisoned, Text: "Takes 2 damage at the start of each turn, until a save meets DC {dc}." }
      fearful: { Name: Fearful, Text: "Has disadvantage against whoever caused it, until three saves meet DC {dc}." }
      subdued: { Name: Subdued, Text: Unconscious until hit or woken. }
      comatose: { Name: Comatose, Text: "Unconscious, and no blow or ally will wake them." }
      lesserDisease: { Name: Lesser disease, Text: Bedridden for as many days as the giver's tier. }
      minorDisease:
        {
          Name: Minor disease,
          Text: "Costs a level of health a day, up to the giver's tier, for {dc} days. It is catching.",
        }
      majorDisease: { Name: Major disease, Text: "Costs a level of health a day, up to {dc}, until it is cured." }
      damned: { Name: Damned, Text: Bound for some terrible end. }
      taunted: { Name: Taunted, Text: "Their next attack has to be on whoever taunted them. It ends with their turn." }
      obeying: { Name: Obeying, Text: "Obeys the command at once. It ends with their turn." }
      commanded:
        {
          Name: Commanded,
          Text: "Has an extra action, to attack or move. It ends with that attack, or with their turn.",
        }
      favoured: { Name: Favoured, Text: Fate gives their next roll advantage. }
      illFated: { Name: Ill-fated, Text: Doom gives their next roll disadvantage. }
      redeemed: { Name: Redeemed, Text: "Was damned once, and made up for it." }
      surprised: { Name: Surprised, Text: Has only a passive dodge until the end of their next turn. }
      hidden: { Name: In stealth, Text: "Moves at half speed, and their next attack meets a passive dodge." }
      rushing:
        {
          Name: Rushing,
          Text: "Moves an action's worth further, and attacks on them have advantage, until their next turn.",
        }
      fleeing: { Name: Fleeing, Text: Safe from opportunity attacks until their next turn. }
      defended: { Name: Defended, Text: "Dodges with {count} more advantage until the defender's next turn." }
      assisted: { Name: Assisted, Text: "Has {count} more advantage on their next roll." }
      focused: { Name: Focus, Text: "Abilities being kept up: {count}. A hit calls for a Willpower roll." }
      shaken: { Name: Shaken focus }
    Generic:
      extraAttack: { Name: Extra Attack, Text: Two actions in each turn. }
      intimidationFactor:
        { Name: Intimidation Factor, Text: "In your true form, add your best other stat when you intimidate." }
      trainedCombatant: { Name: Trained Combatant, Text: "Add Combat to your damage: 1 at least, or 2 from tier 6." }
      hiddenNature:
        {
          Name: Hidden Nature,
          Text: "Add Social against slip rolls and when you lie about what you are: 1 at least, or 2 from tier 6.",
        }
      knowYourLore: { Name: Know your Lore, Text: Advantage on Lore rolls about the myths that you come from. }
      helpfulAllies: { Name: Helpful Allies, Text: Call on as many friends in a session as your tier. }
      mundaneHobbies:
        { Name: Mundane Hobbies, Text: Advantage with as many hobbies as your tier. Mark them among your skills. }
      logicalDeduction: { Name: Logical Deduction, Text: Advantage on general intellect. }
      rumourMill: { Name: Rumour Mill, Text: "Each rumour roll brings you more rumours: half your tier, rounded down." }
      iKnowAGuy:
        { Name: I know a Guy!, Text: "Bring someone new into the story, for 1 Fate or XP for each of their levels." }
      fateful: { Name: Fateful, Text: "Gain as much Fate as your tier, and hold that much more from now on." }
      gloom: { Name: Gloom 'n Doom, Text: Hold as much more Doom as your tier. }
      sacrifice:
        {
          Name: Sacrifice for the Saga,
          Text: "Offer the Narrator health or XP for an outcome, a point for each tier of the task.",
        }
      legendaryFactor: { Name: Legendary Factor, Text: Add a d4 to every roll. }
      additionalAttack: { Name: Additional Attack, Text: Three actions in each turn. }
    Sacrifice:
      Outcome: Outcome
      health: "{count} health"
      xp: "{count} XP"
      Offered: "{name} offers {price} for this: {outcome}"
    Template:
      Lacks: A finished role also has {gaps}.
      story: an origin, an alternate form and a character type
      endings: a good and a bad ending
      weakness: a weakness and a weak condition
      stats: one starting stat of each value from +3 to −3
      abilities: six or seven abilities with different names
    Form:
      Field:
        combat: Combat
        danger: Danger
        social: Social
        willpower: Willpower
        mundane: Mundane
        expertise: Expertise
        lore: Lore
        normal: Normal
        paradoxical: Paradoxical
        magical: Magical
        divine: Divine
        ascended: Ascended
        level: Level
        source: Character tier
        damage: Damage
        pace: Movement
        guards: Guards and weaknesses
        guardAll: All damage up to its tier
        bane: Especially weak to
        origin: Origin
        form: Alternate form
        kind: Character type
        goodEnd: Good ending
        badEnd: Bad ending
        weakCondition: Weak condition
        veiled: Its eyes give nothing away
        stats: Starting stats
        abilities: Abilities
        name: Name
        text: What it does
        uses: Uses between rests (0 for any)
        stat: Stat
        advantage: Advantage
        inflicts: Inflicts
        focus: Takes focus
      Choice:
        source: *sources
        damage: *damage
        pace: *paces
        guardAll: { none: No guard, resist: Resists, hardy: Hardy }
        normal: &guard { none: No guard, weak: Weak, resist: Resists, hardy: Hardy, immune: Immune }
        paradoxical: *guard
        magical: *guard
        divine: *guard
        ascended: *guard
        stat:
          {
            none: Any,
            combat: Combat,
            danger: Danger,
            social: Social,
            willpower: Willpower,
            mundane: Mundane,
            expertise: Expertise,
            lore: Lore,
          }
        inflicts:
          none: Nothing
          stunned: Stunned
          trapped: Trapped
          prone: Knocked down
          poisoned: Poisoned
          fearful: Fearful
          subdued: Subdued
          comatose: Comatose
          lesserDisease: Lesser disease
          minorDisease: Minor disease
          majorDisease: Major disease
          damned: Damned
          taunted: Taunted
          obeying: Obeying
