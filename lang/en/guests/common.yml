EA:
  Refusal:
    GameOff: This belongs to a game that is switched off in this world. Nothing is lost, and a Host can switch it on in the settings.
  Guests:
    Switch:
      Hint: A guest game. Switching it off hides it and loses nothing. As the only game, it hides Elimination Arc too.
      "off": "Off"
      episode: On, for a special episode
      only: On, as the only game
    Session: Session {session}
    EndSession: End session
    Ended: Session {session} is over
    Rules: Rules
    Tab: { Table: Table, Inbox: Inbox, Log: Log }
    NoQuestions: Nobody is waiting for your answer.
    AlwaysPublic: Everyone sees this roll, whatever your roll mode, since another character has a part in it.
    NoBlind: This game has no blind rolls. Choose another roll mode.
    InCompendium: Import this character into the world to play.
    Link: Contestant
    Nobody: Not linked
    Linked: "{name} was linked to a contestant"
    Unlinked: "{name} is no longer linked to a contestant"
    Standing: "{name}: Sentiment {sentiment}"
    Award: Give {name} {amount} Sentiment
    Eliminate: Eliminate {name}
