EA:
  DiceSet: Elimination Arc
  Limited: The rest of this sheet is off camera.
  Hotbar:
    Macro: "{name}: {what}"
  Link:
    AtDifficulty: "{check}, Difficulty {difficulty}"
    Hint: "{title}. Hold Shift to roll at once."
  Token:
    Conflict: "{name} (Tier {tier})"
    Follows: That status follows from the character's sheet, so change it there.
  Refusal:
    Link:
      Attribute: A check needs an attribute. The three are {names}.
      Extra: A check takes an attribute and a Difficulty, and “{extra}” is one word too many.
      Nobody: Select a contestant's token, or choose your character in your user settings.
    Hotbar:
      NoScripts: Your role may not use script macros. The Host can allow them in the permission settings.
      NoFeature: "{name} has no feature with the key “{key}”."
