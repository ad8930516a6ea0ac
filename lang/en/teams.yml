EA:
  Team:
    Title: Teams
    Name: Team name
    Motto: Motto
    MottoHint: Add a motto
    Size: Number of rivals
    Create: Make a team
    CreateForPlayers: Make the players' team
    Suggested: The Hopefuls
    Cast: The cast
    Generate: Generate a rival team
    None: No team
    Empty: Nobody is on this team.
    SharedDestiny: Rivals' Destiny Dice
    LineUp: "{team}: {names}"
    MoveTo: Team of {name}
    AddMember: Add someone…
    Disband: Disband {team}
    Reshuffle: { all: Reshuffle everyone, players: Reshuffle player teams, rivals: Reshuffle rival teams }
    Merge: Merge the teams
    Split: Split into the old teams
    MergedHint: It is one cast now. Each rival has their own Destiny Dice, and a challenge's winner is immune.
    RollThem: Roll all
    RollAll: Roll everyone in {team}
    TemperLabel: Temper of the rivals
    Temper: { never: Rivals never convert, one: Rivals convert 1 each, all: Rivals convert all }
  Rival:
    Role: Role
    RoleHint: Heel, Face, Joker…
    Features: Features
    Inflict: Give a Conflict
    Target: To whom
    Give: Give
    Approve: May {rival} give {name} the Conflict {conflict}?
    Promote: Make a full contestant
    PromoteHint: They keep their pools, levels, Conflicts, Sentiment and team, and get a full sheet and Destiny Dice of their own.
    Player: Played by
    NoPlayer: The Host
    Grow: Grow
    TeamDice: Team Destiny Dice
    Sheet: Rival card
    # Lists for generated rivals, with a bar between entries. A translation may have any number.
    Words:
      teamNames: >-
        The Loose Cannons | Team Plot Armor | The Understudies | The Sore Winners | Team Fine Print | The Cliffhangers |
        The Late Edits | Team Spoiler | The Cold Opens | The Rerun Club | Team Red Herring | The Stunt Doubles
      # Each has the picture at its place in src/ui/team/faces.ts. Any further names share a plain figure.
      names: >-
        Accordion | Acorn | Alarm Clock | Bagpipe | Banjo | Biscuit | Bowling Pin | Broccoli | Broom | Carrot |
        Cauldron | Cheddar | Corkscrew | Doughnut | Flowerpot | Hourglass | Hubcap | Kite | Ladle | Lantern |
        Magnet | Mailbox | Metronome | Mushroom | Paperclip | Pineapple | Plunger | Pretzel | Rubber Duck | Stapler |
        Sundial | Toaster | Top Hat | Trombone | Vending Machine | Wellington | Wheelbarrow | Whistle | Xylophone | Zeppelin
      goals: >-
        Get a spin-off | Outlast an old friend | Be in every shot | Win without being noticed | Make the Host apologize |
        Pay off a very silly debt | Find out who rigged last season | Be invited into any alliance at all |
        Never lose at anything, however small | Leave with a catchphrase | Impress someone watching at home |
        Hold the team together | Go home, but not first | Prove that the plan would have worked |
        Collect a secret from everyone | Take over as Host
      roles: Heel | Face | Joker | Schemer | Sidekick | Diva | Dark Horse | Muscle | Know-It-All | Sweetheart | Hothead | Floater
  Log:
    Team:
      Create: "{team} is formed"
      Move: "{name} joins {team}"
      Leave: "{name} leaves their team"
      Disband: "{team} is disbanded"
      Reshuffle: The teams are reshuffled
      Temper: "{team}: {temper}"
      Merge: The teams merge
      Split: The cast splits into teams again
      Generate: { one: "{team} arrives with 1 rival", other: "{team} arrives with {count} rivals" }
      Promote: "{name} becomes a full contestant"
      Inflict: "{rival} leaves {name} with {conflict}"
      AskInflict: "{rival} goes after {name}"
  Refusal:
    Team:
      Gone: That team no longer exists.
      Merged: The teams have merged.
      TooFew: A reshuffle needs two teams or more.
      NotRival: "{name} is not a rival."
      Token: "{name} is an unlinked token. Use the sheet of its Actor."
      NoPlayer: That player no longer exists.
      NoNames: There are not enough unused names left. Rename some rivals or teams, or make a smaller team.
