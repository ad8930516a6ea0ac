EA:
  ControlRoom:
    Tab: { Cast: Cast, Twists: Twists, Secrets: Secrets }
    Key: Open or close the control room
    Locked: Some secrets were sealed in another browser, and are locked here. Nothing is lost.
    Sealed: All of this is sealed. Players' browsers cannot read it.
    Inbox: Inbox
    InboxEmpty: Nothing needs you.
    WaitingFor: "Waiting for {names} ({what})."
    Many: "{count} contestants"
    Competition: Competition
    CompetitionHint: Untick it for an episode in which nobody goes home.
    SceneResets: Settles open checks, reveals blind ones, and resets what lasts a scene.
    GoTo: Go to {tab}
    Log: Log
  Board:
    Name: Contestant
    Destiny: Destiny
    Awards: Award
    Away: Away
    IsAway: "{name} is away"
    Immune: Immune
    Eliminated: Eliminated
    Everyone: The cast
    NoTeam: On no team
    HandOut: Choose who plays whom
    Empty: Nobody has been cast yet. Create contestants in the Actors sidebar, or import a list.
    AwardTo: "{name}: {signed}, {award}"
    Tick: Tick {name}
    TickHint: Tick names to award several at once.
    Ticked: { one: For the 1 who is ticked, other: "For the {count} who are ticked" }
    Untick: Untick all
    Level: Grant a level
    Levels: { one: 1 level to spend, other: "{count} levels to spend" }
    Waiting: "Waiting: {what}"
    For: { conversion: conversion, answer: answer }
    Entries: "{name}'s entries: {total} Sentiment"
    Corrected: corrected
    Reason: Reason
    Add: Add
  Shadow:
    Name: Shadow tally
    Hint: counts at a ceremony only if you choose
    Of: "{name}'s shadow tally"
  PreVote:
    Name: Pre-Vote list
    Hint: likeliest to go first; drag a name, or use the arrows
    Rival: Rival
    Move: Move
    Places: Places
    Safer: Make {name} safer
    LessSafe: Make {name} less safe
    Empty: There are no rivals in the game.
  Feeling:
    Name: The Audience
    Toward: How the Audience feels about {name}
    neutral: No feeling
    loved: Loved
    hated: Hated
