EA:
  Refusal:
    Level:
      Unknown: No compendium or world Item holds the Archetype "{key}".
      Max: "{archetype} goes no higher than level {max}."
      Undecided: "{archetype} mixes with no other Archetype."
