EA:
  Refusal:
    Number: "{field} must be a whole number from {min} to {max}."
    Blank: "{field} cannot be blank."
    TooLong: That text is too long. The limit is {max} characters.
    NoActor: That character is no longer in the world.
    Damaged: The stored data of {name} cannot be read.
    NotOwner: Only the Host or a player of {name} can do that.
    HostOnly: Only the Host can do that.
    Automatic: That happens by itself, and cannot be asked for.
    UnknownCommand: There is no command called "{type}".
    UnknownGame: There is no game called "{id}".
    Malformed: The command "{type}" has a missing or unusable "{field}".
    NoChange: That would change nothing.
    NoHost: That needs a Host online. Nothing was spent.
    Mode:
      LeftOut: Your roll mode keeps this roll from {names}, who must see it. Switch to public rolls. Nothing was spent.
      Answer: An answer is shown to all who see the first roll, and your roll mode leaves some of them out. Switch to public rolls, and nobody else will see it. Nothing was spent.
      Blind: This roll cannot be made blind. Switch to another roll mode. Nothing was spent.
      Shared: The whole table sees what comes of this roll, so it cannot be private. Switch to public rolls. Nothing was spent.
    NoAnswer: The Host's browser did not answer. Try again; it will not be counted twice.
    NotSaved: That could not be saved, so nothing was changed. Try again.
    Stale: Something changed while you were rolling, so nothing was spent. Roll again.
    Ended: That episode has ended, so nothing was changed.
    Cancelled: A module cancelled that.
    Locked: This was sealed in another browser. Enter that browser's recovery code in the settings to unlock it.
    DeleteBoard: This document holds the whole season, so it cannot be deleted from here.
    Undo:
      Unknown: That command is no longer in the log.
      Already: That has already been undone.
      Automatic: That happened by itself. Undo the command that caused it.
      Ended: That episode is over, and the next one has begun.
      NotLatest: You can undo only your own latest action. The Host can undo any.
      Final: That rolled or revealed something, so only the Host can undo it.
      Answered: Something has been built on that since, so only the Host can undo it.
    Question:
      Gone: That question no longer applies.
      Answered: That question has already been answered.
      NotYours: That question is for someone else.
      NoSuchChoice: That is not one of the answers.
  Question:
    Title: A question
    "Yes": "Yes"
    "No": "No"
    Reply: Your answer
    Waiting: Waiting for {name}
    Withdraw: Withdraw
    Withdrawn: Withdrawn
  Log:
    Title: This episode
    Empty: Nothing has happened yet this episode.
    More: Show earlier
    Unnamed: Command "{type}"
    Sealed: A sealed action
    Private: A private action
    Undo: "Undid: {what}"
    Undone: Undone
    UndoButton: Undo
    UndoThis: "Undo: {what}"
    UndoAll: Undo all {count}
    Depends: "These came later and depend on it, so they are undone with it:"
    Answer: "{question} {answer}"
    Withdraw: "{name} withdrew a question"
  Recovery:
    Title: Recovery code
    Open: Show or enter a code
    Hint: Secrets are sealed with a key that only this browser holds. The recovery code moves it to another.
    Why: >-
      Blind dice, ballots and your other secrets are sealed with a key that only this browser holds. Save its recovery
      code somewhere that your players cannot see. You will need it in another browser, or if this one's data is cleared.
    NoCode: This browser has no key yet. One is made with your first secret.
    Ask: Your first secret is sealed. Please save its recovery code, from the top of the control room.
    Unsaved: Only this browser can open your secrets until you save their code.
    Show: Save the recovery code…
    Copied: I have written it down
    Save: Save as a file
    FileHeading: Elimination Arc recovery code for {world}
    Locked: Some secrets were sealed in another browser. They are kept, but stay locked until you enter its code.
    Enter: The other browser's recovery code
    Unlock: Unlock secrets
    Malformed: A recovery code has 32 letters and digits, in eight groups of four.
    Wrong: That code opens nothing that is locked in this world. Check it for a typing error.
    Unlocked: The secrets are unlocked.
