EA:
  Welcome:
    Title: Welcome
    Open: Open the welcome
    Hint: Import the pilot episode, hand contestants to players, or take a tour.
    Heading: Welcome to Elimination Arc
    Lead: You are the Host. Your friends are the contestants. Somebody is going home.
    Casting: The pilot is ready. Hand out the contestants, then start the show.
    Pilot:
      Title: Play tonight, with nothing to prepare
      Text: The pilot has six ready contestants, a rival team and a whole episode. Its notes teach each rule as it comes up.
      Import: Import the pilot
    Cast:
      Title: Build a cast
      Import: Import a list
      Text: Make your own contestants, or paste them from a spreadsheet. Players can also make theirs, from the Actors sidebar.
    Tour:
      Title: Take the tour
      Text: See where everything is, in about a minute.
    Rules: The game on one page
    Again: You can open this again from the game settings.
    WhoPlays: Click a player for each contestant. You play the rest.
    Plays: "{player} plays {name}"
    PlayerName: A player's name
    AddPlayer: Add a player
    PlayerHint: They log in under this name, with no password until you set one in User Management.
    NoName: Type the player's name first.
    NameTaken: There is already a user called {name}.
    Start: Start the show
    ToRoom: Open the control room
  Help:
    Open: Explain this
  Cue:
    Challenge: Start “{label}”
    Room: "Control room: {label}"
    NoStakes: "“{given}” is not something to play for. The stakes are: {stakes}."
