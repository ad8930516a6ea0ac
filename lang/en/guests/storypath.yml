TYPES:
  Actor: { storypathCharacter: Storypath character, storypathTable: Storypath table }
  Item:
    storypathPath: Path
    storypathEdge: Edge
    storypathTrick: Skill Trick
    storypathBond: Bond
    storypathChallenge: Storypath Challenge
    storypathPower: Power
    storypathRelic: Relic
    storypathGear: Equipment
EA:
  Setting:
    storypath-storyguideWinsTies:
      Name: "Storypath: the Storyguide wins initiative ties"
      Hint: When two slots have the same successes and the same traits, the Storyguide's goes first instead of the players'.
  Storypath:
    Title: Storypath
    Tab: { play: Play, items: Paths and powers, profile: Profile }
    Modes: Modes of play
    Mode: { action: Action, procedural: Procedural, intrigue: Intrigue }
    Role: { Label: Role, hero: Player character, foe: Storyguide character, mob: Mob }
    Approach: { "0": Force, "1": Finesse, "2": Resilience }
    Skill:
      aim: Aim
      athletics: Athletics
      closeCombat: Close Combat
      empathy: Empathy
      humanities: Humanities
      medicine: Medicine
      persuasion: Persuasion
      pilot: Pilot
      science: Science
      subterfuge: Subterfuge
      survival: Survival
      technology: Technology
    Skills: Skills
    Dots: A Skill
    NewSkill: New Skill
    AddSkill: Add Skill
    AnySkill: Any Skill
    Specialties: Skills and Specialties
    SpecialtiesHint: Put commas between Specialties. Those from Paths are added by themselves.
    Reaction: { Skill: Initiative Skill, Attribute: Initiative Attribute }
    Mighty: "Mighty: dice succeed on 7 or more"
    Vitality: Vitality (stress boxes)
    Defense: Defense
    CloseDefense: Close Combat Defense
    DodgeDefense: Dodge Defense
    Scale: Scale
    Inspiration: Inspiration
    None: None
    Pair: "{label}: {value}"
    Remove: Remove {name}
    Held: "{count} left"

    Momentum: Momentum
    MomentumIs: Momentum {count}
    LessMomentum: Take 1 Momentum away
    MoreMomentum: Add 1 Momentum
    Gained: +{count} Momentum
    GainedToCap: +{count} Momentum. The pool is full.
    EndArc: End arc
    ArcEnded: The arc is over
    Emptied: Momentum is back to 0.
    Paid: "{item} cost {price}."
    Price: { momentum: "{count} Momentum", inspiration: "{count} Inspiration" }

    Aim:
      plain: Roll
      attack: Attack
      initiative: Initiative
      task: Complex action
      read: Read them
      sway: Sway them
      answer: Contest
    Enhancement: Enhancement
    OtherEnhancement: Other Enhancement
    Circumstances: Circumstances
    Opponent: Opponent
    Contested: "Contested: their roll sets the Difficulty"
    Contests: "{name} has rolled against you."
    RollAgainst: Roll against it
    BuyDice: Momentum to spend on dice
    Options: Bring to bear
    Spared: Injuries with no bearing on this
    Teamwork: "Teamwork: +1 Enhancement each"
    HelpFrom: Help from {name}
    Targets: Targets
    TargetNote: Defense {defense} · {band}
    Against: Against {name}, Defense {defense}
    Terms: "{number}+ succeeds"
    SetDifficulty: Set the Difficulty, before Complications
    NextRoll: Next roll
    Amount:
      dice: { one: "{signed} die", other: "{signed} dice" }
      enhancement: "{signed} Enhancement"
      complication: "{signed} Difficulty"
      damage: "{signed} damage"
    SetUp:
      enhancement: "{name} has +{count} Enhancement on their next roll."
      complication: "{name} has +{count} Difficulty on their next roll."
    Odds:
      Stunt: With a success to spare
      AtLeast: { one: 1 success or more, other: "{count} successes or more" }
      Against: { one: If they get 1 success, other: "If they get {count} successes" }
    Outcome: { success: Success, failure: Failure, botch: Botch, open: Contested }
    Die: { hit: "{face}, a success", miss: "{face}, no success", botch: "{face}, a botch" }
    Successes: { one: 1 success, other: "{count} successes" }
    Stunt:
      Title: Stunts
      Spare: "{count} to spend"
      Granted: "{item}: {text}"
      Target: For
      Note: What happens
      Buy: Buy the Stunt
      read: Learn their Attitude
      scope: Lower the Scope
      attitude: Raise their Attitude
      clue: Another Clue
      enhance: Enhancement
      complicate: Complication
      closer: Close in
      farther: Fall back
      detail: Add a detail
      path: Path advantage
    Consolation:
      Title: Consolation
      momentum: Momentum
      enhancement: Enhancement later
      story: A turn in the story

    Slot: Initiative slot
    Round: Round {round}
    NoSlots: Add the fighters to Foundry's combat tracker and roll initiative there. The slots appear here.
    Side: { players: Player slot, storyguide: Storyguide slot }
    Status: { acting: Acting, done: Has acted, waiting: To come, out: Taken Out }
    Turn:
      Title: "{name} is acting."
      Pick: To end the turn, pick who fills your side's next slot.
      PickOpener: To end the turn, pick who goes first for your side next round.
      End: End turn
    RangeTo: Range to {name}
    Moved: "{name} moved. Range to {other}: {band}."
    Strike: Land the attack
    Share: A share
    ShareOf: Successes against {name}
    Hit: "{name} takes {count} damage."
    Hindered: "{name} is hindered: +{count} Difficulty on their next roll."
    Missed: "{name} is not hit."
    Damage: Damage
    Harm: Deal damage
    Stress: Stress
    Tally: "{count} of {max}"
    StressTally: Stress {count} of {max}
    Box: Stress box {number}
    Injuries: Injury Complications
    Injury: Injury −{severity}
    Injured: Injured
    Unhurt: Free
    Heal: Heal {injury}
    IsTakenOut: "{name} is Taken Out"

    Task:
      Name: Complex action
      Needed: Core Clues
      Intervals: Intervals
      Start: Start it
      None: No complex action is under way.
      Started: "A complex action: {task}"
      Terms: "Core Clues to find: {needed}. Intervals: {intervals}."
      Status: { open: "Interval {interval} of {intervals}", solved: Solved, failed: Out of time }
      Tally: "Core Clues: {found} of {needed}"
      Found: A core Clue. That makes {found} of {needed}.
      Extra: Another Clue, on the tracker.
      Core: Core Clue, found by {name}
      Other: Extra Clue, found by {name}
      Note: What was learned?
      Roll: Roll for {name}
      Press: "{name}: press the contact for more"
      Contact: "Contact: {path}"
      Called: "{name} called on a contact from {path}"
      EndInterval: End the interval
      Next: "Interval {interval} of {intervals}: {task}"
      Solved: "Solved: {task}"
      Failed: "Out of time: {task}"

    Level:
      "0": None (0)
      "1": Trivial (1)
      "2": Minor (2)
      "3": Significant (3)
      "4": Major (4)
      "5": Drastic (5)
    Favour:
      What: The favour
      Asker: Who asks
      Target: Who is asked
      Scope: Scope
      Attitude: Attitude
      AsRead: Attitude, as read
      Secret: True Attitude
      Unread: Not read yet
      Add: Add it
      None: Nobody is angling for a favour.
      Wants: "{name} wants a favour from {other}"
      Ask: Ask for it
      IsRead: Their Attitude is {level}.
      Shrunk: The favour now seems {level}.
      Warmed: Their Attitude warms by a step.
      Grants: "{name} does as {other} asks"
      Refuses: "{name} turns {other} down"
      Granted: Granted
      Refused: Refused

    Edit:
      Title: Dramatic Edit
      Twist: The twist
      Hint: What turns out to have been true all along?
      Propose: Propose it
      Paid: "{name} paid {cost} Inspiration."
    Ask:
      Edit: "{name} offers {cost} Inspiration for a Dramatic Edit: “{twist}”"
      Approve: Approve
      Refuse: Refuse
      Consolation: What does {name} get out of failing?
      Tell: Tell them
      Damage: "How does {name} take {count} damage? You can name the Injury."
      Stress: "{count} stress"
      LastStress: "{count} stress: Taken Out"
      Injury: Injury −{severity}, stops {count}

    Group:
      storypathPath: Paths
      storypathEdge: Edges
      storypathTrick: Skill Tricks
      storypathBond: Bonds
      storypathChallenge: Challenges
      storypathPower: Powers
      storypathRelic: Relics
      storypathGear: Equipment
    Write: New {kind}
    Use: Use
    Setback: Suffer a setback
    Path: { advantage: Advantage, disadvantage: Disadvantage }
    Idle: Not working
    Automatic: Applies by itself
    Chosen: Ticked when rolling
    PerSession: { one: Once a session, other: "{count} times a session" }
    Asset: "{skill} Specialty: {specialty}"
    Effect:
      stunt: "Free Stunt: {text}"
      scale: +{amount} Scale
      mighty: Dice succeed on 7 or more
      endure: Ignores {amount} Difficulty from Injuries
      reach: Reaches {band} range
      defense: +{amount} Defense
      boxes: +{amount} to stress boxes
      channel: Channels {family}
      waive: Powers of {family} cost nothing
      lend: Powers of {family} also work with {skill}
    Form:
      Field:
        skill: Skill
        attribute: Attribute
        specialty: Specialty
        when: Only when
        momentum: Momentum cost
        inspiration: Inspiration cost
        uses: Uses a session (0 for any)
        effects: Effects
        amount: Amount
        text: What happens
        band: Range
        family: Family
        assets: Asset Skills
        contacts: Contacts
        equipment: Equipment
        access: Access
        partner: With
        sort: Kind of power
        motif: Motif
        carried: Carried
      Kind:
        enhancement: Enhancement
        dice: Extra dice
        complication: Complication
        stunt: Free Stunt
        damage: Extra damage
        scale: Extra Scale
        mighty: Succeed on 7
        endure: Ignore Injuries
        reach: Reach
        defense: Extra Defense
        boxes: Extra stress boxes
        channel: Channel a Purview
        waive: Remove powers' cost
        lend: Use powers with another Skill
      Choice:
        attribute:
          any: Any Attribute
          intellect: Intellect
          cunning: Cunning
          resolve: Resolve
          might: Might
          dexterity: Dexterity
          stamina: Stamina
          presence: Presence
          manipulation: Manipulation
          composure: Composure
        band: { engaged: Engaged, close: Close, far: Far, distant: Distant }
        sort: { gift: Gift, aptitude: Aptitude, knack: Knack, boon: Boon, purview: Purview }

    Log:
      Roll: "{name} rolled {skill}"
      Stunt: "{name} bought a Stunt: {stunt}"
      Consolation: "{name} took a Consolation"
      Difficulty: The Storyguide set a Difficulty to {difficulty}
      Strike: "{name} landed an attack"
      Stress: "{name}: stress set to {count}"
      Healed: "{name} healed: {injury}"
      Momentum: Momentum was set to {count}
      Skill: "{name} changed {skill}"
      Added: "{name} gained {what}"
      Removed: "{name} lost {what}"
      Took: "{name} took up {item}"
      Stowed: "{name} put away {item}"
      Used: "{name} used {item}"
      Setback: "{name} was set back by {item}"
      Path:
        advantage: "{name} has an advantage from {item}"
        disadvantage: "{item} makes trouble for {name}"
      Picked: "{name} ended their turn and picked {next}"
      GuideTurn: The Storyguide ended a turn
      Left: A fighter left the encounter
      FightOver: The initiative slots were cleared
      Clue: A Clue was written down for {task}
      Cleared: "Taken off the panel: {what}"
      Attitude: "The Attitude of {name} to {other} was set to {level}"
      Edit: "{name} proposed a Dramatic Edit"
    Refusal:
      NoSkill: "{name} has no such Skill."
      HasSkill: "{name} already has {skill}."
      LastSkill: A character needs at least one Skill to roll.
      NoSpecialty: "{name} has no Specialty called {specialty} in that Skill."
      NoItem: "{name} has no such Item."
      Misfit: "{item} has no bearing on this roll."
      Idle: "{item} does not work now. It must be carried, and a Boon needs its Purview or a Relic that channels it."
      UsedUp: "{what} has been used up for this session."
      Momentum: That costs {cost} Momentum, and the pool has {held}.
      Inspiration: That costs {cost} Inspiration, and {name} has {held}.
      PlayersOnly: Momentum and Consolations are for player characters.
      TooManyDice: That would be {count} dice. A pool holds at most {max}.
      TakenOut: "{name} is Taken Out."
      Self: That needs two different characters.
      TooManyHelpers: At most {max} allies can help with one roll.
      NoAlly: Only someone on the same side can help.
      NoTarget: Choose whom this roll is against.
      OutOfReach: "{name} is at {band} range, which this attack cannot reach. Move first."
      OneBand: You can move one range band freely. Roll Athletics + Dexterity and buy Stunts to go farther.
      Shares: That shares out {shared} successes, and the attack has {held}.
      NoRoll: That roll is not from this session.
      Settled: That roll is not waiting for this.
      NoStunt: This roll cannot buy that Stunt.
      Spare: That Stunt costs {cost}, and the roll has {held} to spare.
      NoConsolation: Only a failed action earns a Consolation, and only one.
      NoFight: Roll initiative from Foundry's combat tracker.
      OtherFight: Another encounter is under way. The Storyguide must end it, or roll first in this one.
      HasSlot: "{name} has already rolled initiative."
      NotTurn: "{name} is not the one acting."
      BadPick: Pick someone on the same side who has yet to act.
      NoTask: That is no longer on the tracker.
      TaskOver: "{task} is over."
      Acted: "{name} has already acted in this interval."
      NoFavour: That favour is not open to this character.
