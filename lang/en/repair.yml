EA:
  Format:
    Newer: This world was last opened with a newer version of Elimination Arc. Update the system; until then nothing is saved.
    Other: "{name} is stored in a format that this version of Elimination Arc cannot read, so it is left untouched."
  Log:
    Welcome: "{name} arrived from an export"
  Repair:
    Title: Damaged data
    Repair: Repair
    Damaged: "Part of {name} cannot be read, and is being passed over: {fields}. A repair takes it out, and keeps a copy in the document's flags."
    BoardSaved: The {name} document was deleted. Play goes on from a saved copy, and a repair restores it whole.
    BoardLost: The {name} document is missing. A repair makes a new one at the last episode played. Its history and secrets can come back only from a backup of the world.
    BadRequest: A request from {name} could not be read, and changed nothing. Their browser may hold another version of the system, which a reload repairs.
    Overheard: The browser of {name} received a request meant only for you. On this server ballots are not private; please report this fault.
