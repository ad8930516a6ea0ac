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
    Contest: Your roll mode is private. This roll is refused if that leaves out someone who must see it.
    Backstage: A hidden character has a part in this roll, so its card is not shown to the table.
    Unseen: Someone unseen
    Blind:
      Rolled: "{name} rolled blind: {title}"
      Log: "{name}'s blind roll was revealed: {title}"
      ForHost: The roller cannot see this. What follows from it waits for the reveal.
      Revealed: This blind roll has been revealed, on a card of its own.
      Gone: That roll is not waiting to be revealed.
    InCompendium: Import this character into the world to play.
    Link: Contestant
    Nobody: Not linked
    Linked: "{name} was linked to a contestant"
    Unlinked: "{name} is no longer linked to a contestant"
    Standing: "{name}: Sentiment {sentiment}"
    Award: Give {name} {amount} Sentiment
    Eliminate: Eliminate {name}
