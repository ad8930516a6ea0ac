EA:
  Roles:
    Sheet:
      Tab: { actions: Actions, nature: Nature, others: Others, body: Body, build: Build, life: Everyday life }
      LevelTier: Level {level}, tier {tier}
      LevelOf: Level {level}
      Health: Health
      HealthOf: "{left}/{full} {health}"
      HealthPerLevel: "{count} health a level"
      Passive: passive {count}
      Uncast: "{name} has no role yet. Whichever you take is sealed, and shown only to you and the Narrator."
      Untold: This browser has not been told {name}'s nature yet. It will be once a Narrator is online.
      Sealed: Only you and the Narrator have this tab.
      Public: Every player's browser gets this tab, so keep what you really are off it.
      Missing: One of these roles has been deleted from the world. Its abilities come back if it does.
      Fact: "{label}: {value}"
      PaceOf: "{pace}, {first}–{second} feet"
      FromTier: From tier {tier}
      OnStat: "{edge} on {stat}"
      Deals: "{count} damage"
      TakesFocus: Takes focus
      Uses: { one: Once between rests, other: "{count} uses between rests" }
      RollWith: Roll with {name}
      Notes: Your origin, and other private notes
      RestingPlace: Resting place
      Equipment: Equipment
      Skills: Skills
      Skill: Skill
      Hobby: Hobby
      AddSkill: Add skill
      Drop: Remove {name}
      Other: Other
      Help: Spend an action on someone
      Whom: Who
      Minions: Minions
      Rank: Kind
      Summon: Summon
      Dismiss: Dismiss {name}
      PayWith: Pay with
      Use: Use
      Add: Add
      Set: Set
      Take: Take
      Instead: In place of
      Swap: Swap a generic ability
      AnotherRole: Another role
      Highest: Highest level allowed
      FreeLevel: Grant a level
      Recast: Start again with a new role
      Invoke: Hang Doom over their next roll
      Facts:
        { actions: Actions a turn, reach: "Feet of movement or radius, by actions spent", jumps: Jumps, dc: Save DC }
      Jumps: "{high} ft high, {long} ft long"
      PointsOrFeet: Points or feet
      Harm: { harm: Damage, fall: Fall, heal: Heal }
      Conditions: Conditions
      Condition: Condition
      GiverLevel: Giver's level
      GiverTier: Giver's tier
      Seal: Save notes
      Rest: Rest in the resting place
      Die: Die
      Revive: Bring back
    Cast:
      Title: Take a role
      Hint: Only you and the Narrator will know which you took.
      Again: This starts the traveller again from level 1. Their XP is kept.
      Spread: Click a stat to move it up. Open rolls show their bonus, so anyone who has read the role would recognise its own stats.
      Usual: Use the role's own stats
      Raise: Move {stat} up
      First: First ability
      Take: Take this role
      Deal: Deal me one
    LevelUp:
      Title: Level up
      Go: Reach level {level}
      ability: Choose an ability of your role.
      generic: Choose a generic ability.
      boost: Place three points, at most two of them on one stat. No stat goes past +5.
      Point: Point {number}
      NothingLeft: No ability is left to learn at this level.
    Slip:
      Make: Make a slip roll
      Ask: Ask for a slip roll
      Reason: What did you notice?
      Observer: Observer
      Covertly: Covertly
      Openly: Openly
      ByEyes: Eye to eye
      Question: "{name} asks for a slip roll on {other} ({how}). {reason}"
      Allow: Roll it
      Deny: Nothing to see
      Asked: "{name} asked for a slip roll on {other}"
      Waiting: A slip roll is waiting in the inbox of The Roles that We Play.
      Pending: Waiting for the Narrator
      Denied: There was nothing to see in {other} this time.
      Studied: "{name} studied {other}"
      MetEyes: "{name} looked {other} in the eye"
      Saw: Something slipped.
      Missed: Nothing slipped.
      Backfired: "{other} saw straight through {name}."
      Count: That makes {count} of 3.
      Of: "{count} of {max} slip rolls won"
      Discovered: "{name} is really {roles}."
      Report: "{title}, and rolled {own}. {result} {learned}"
      Log: "{title}: {own} against {theirs}. {result}"
      LookedBack: "{name} met your eyes, and gave too much away. {learned}"
      Confess: Show someone what you are
      To: To
      Show: Show them
      Confessed: "{name} showed {other} their true nature."
      Told: "{told} {learned}"
      Learned: What you have learned
      Nobody: No other traveller has a role yet.
    Rumour:
      Board: Rumours
      Card: Word gets around
      Number: Number
      Text: Rumour
      Write: Write it
      Round: Roll for everyone
      Listen: Roll for {name}
      LookInto: "{name} looks into rumour {number}"
      Resolve: Resolve rumour {number}
      Resolved: Rumour {number} was resolved
      Over: Resolved
      Heard: "{name} rolled {number}: {line}"
      Owed: "{name} rolled {number}, which the Narrator has yet to tell."
      Told: "Rumour {number}: {line}"
      Waiting: The Narrator has more to tell.
      Unheard: Not heard yet
      None: No rumours yet.
    Safety:
      Title: Safety card
      Hint: Nobody is told who raised it.
      stop: { Name: X card, Card: Someone raised the X card, Text: Stop and leave this out. Nobody has to say why. }
      slow: { Name: Ease off, Card: Someone asks to ease off, Text: "Go on gently, and check in with each other." }
      go: { Name: All good, Card: Someone is happy to go on, Text: Carry on when everyone is ready. }
    Terrain:
      Name: Terrain
      Effects: Effects
      Clear: Clear
      Now: "Terrain: {effects}"
      Slows: { one: 1 pace slower, other: "{count} paces slower" }
      NoReactions: no reactions
      Actions: { one: 1 action lost, other: "{count} actions lost" }
    Day:
      Title: The end of the day
      Pass: A day passes
      Passed: A day passed
      Away: Away from their resting places
      Without: { sleepless: "{name} did not rest", hungry: "{name} did not eat" }
      sleepless: Nights without rest
      hungry: Days without food
      Worn: "{name} has {signed} to every stat."
      Perished: "{name} could not go on, and died."
      Sick: "{name}: {condition}, day {count}."
    Panel:
      Travellers: Travellers
      Nobody: No travellers yet. Create one, or import one from the compendium.
      Observer: "{name} {count}/{max}"
      Watch: Put {name} under watch
      Unwatch: End the watch on {name}
      Party: The whole party
      Award: Award
      Tell: Tell one traveller a secret
      Secret: Secret
      Whisper: Tell them
    Log:
      Roll: "{name} rolled: {what}"
      Opposed: "{name} answered {other}'s roll"
      Surrendered: "{name} gave in to {other}"
      Tie: The tie went to {name}
      Gained: "{name} gained {condition}"
      Lost: "{name} is rid of {condition}"
      Fell: "{name} fell {feet} feet"
      Healed: "{name} healed {count} ({health})"
      Rested: "{name} rested ({health})"
      Died: "{name} died"
      Returned: "{name} is back from the dead"
      Points: "{name}: {of} {signed}"
      Looms: "{count} Doom hangs over {name}'s next roll"
      Used: "{name} used an ability"
      UsedNamed: "{name} used {ability}"
      Turn: { start: "{name}'s turn began", end: "{name}'s turn ended" }
      Terrain: The terrain is now level {level}
      TookRole: "{name} became {role}"
      Shifted: "{name} shifted: {form}"
      Notes: "{name} changed their private notes"
      Watched: "{name} is under watch"
      Unwatched: "{name} is no longer watched"
      Secret: "{name} was told: {secret}"
      Xp: "{signed} XP for {names}"
      Levelled: "{name} reached level {level}"
      LevelledTo: "{name} reached level {level}: {what}"
      Swapped: "{name} swapped {old} for {what}"
      Allowed: "{name} may reach level {level}"
      Skill: "{name} learned {skill}"
      SkillGone: "{name} dropped {skill}"
      Summoned: "{name} summoned {other} (level {level})"
      Dismissed: "{name} was dismissed"
      Ally: "{name} calls on {other} for help"
      Guy: "{name} knows just the person: {other} (level {level})"
    Refusal:
      NotTraveller: "{name} is an extra, and only travellers have that."
      NoRole: "{name} has not taken a role yet."
      RoleLocked: "{name}'s role is not among the secrets that the Narrator's browser can read. Enter the recovery code, or give them a role again."
      NoSuchRole: That role is not in the world or its compendiums.
      AlreadyCast: "{name} already has a role. Only the Narrator can change it."
      NarratorRole: Only the Narrator can hand out a Divine or Ascended role.
      Spread: Starting stats are one each of +3, +2, +1, 0, −1, −2 and −3.
      TooManyRoles: "{name} can hold as many roles as their tier, which is {count}."
      NoAbility: That is not one of this traveller's abilities.
      UsedUp: "{ability} is used up until a rest or the next session."
      NoSkill: That is not one of this traveller's skills.
      TooManySkills: A traveller can have {max} skills at most.
      Doomed: "{name} cannot spend Fate while they have Doom."
      TooFew: "{name} has {held} {of}, and this takes {count}."
      TooMany: "{name} can hold {limit} {of} at most."
      Looming: At most {max} Doom can hang over one roll.
      PassiveSpend: A passive result takes no Fate, Doom or ability.
      Out: "{name} is down, and cannot act until woken."
      Stunned: "{name} is stunned, and cannot act."
      Dead: "{name} is dead."
      NotDowned: A player can choose death for {name} only while they are Downed.
      Unhurt: "{name} is not hurt."
      Comatose: "{name} is comatose, and cannot be woken."
      Awake: "{name} is already awake."
      Ally: Choose someone else for that.
      Self: That takes two different characters.
      NoTargets: That action is not rolled against anyone.
      OneTarget: An attack has one target, unless it is an area attack or a Ram.
      TooManyTargets: A roll can have {max} targets at most.
      WrongEffect: That battle effect does not go with this action.
      Taunted: "{name} is taunted, and has to attack {other}."
      NoFall: A Meteor Strike needs a fall of 20 feet or more.
      NoReactions: This terrain allows no reactions.
      Fleeing: "{name} is fleeing, and leaves no opening."
      NeedsDc: First to three is rolled against a DC, with no target.
      Lacks: "{name} does not have {condition}."
      Focus: "{name} can keep up as many abilities as they have actions, which is {count}."
      NoRoll: That roll is no longer in play.
      NotTarget: "{name} is not a target of that roll."
      Answered: "{name} has already answered that roll."
      NoTie: That is not a tie.
      NoHit: That roll has nothing to apply to {name}.
      Applied: That has already been applied.
      NoExcess: No damage is left over.
      Known: "{name} already knows what {other} is."
      Asked: That slip roll is already waiting for the Narrator.
      Xp: "{name} has {held} XP, and this takes {count}."
      TopLevel: "{name} is at the highest level there is."
      Beyond: Levels past {level} need the Narrator's permission.
      WrongLevel: "{name}'s next level is {level}."
      Pick: Choose one of the abilities that are open at this level.
      Boost: A stat boost is three points, at most two of them on one stat.
      StatCap: "{stat} cannot go past +{max}."
      Legend: Generic abilities can be swapped from tier 6.
      Rumoured: "{name} has had this session's rumour. The Narrator can roll more."
      NoRumour: There is no open rumour with that number.
      NoParty: No player has a living traveller with a role.
      Minion: A minion cannot summon minions of its own.
      TooManyMinions: Nobody can have more than {max} minions.
      Allies: "{name} has called on every ally for this session ({count})."
      TooWeak: "{name} has too little health left to give."
