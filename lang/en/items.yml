EA:
  Item:
    Does: What it does
    Ending: Tier 3 ends by
    Resolve: Resolve Number {resolve}
    Level: Level {level}
    GrantedAt: "{name} {level}"
    NoArchetype: None
    AnyConflict: The user picks
    Twin: This counts as the same Item as “{name}”, and only one of them is offered in play.
    Separate: Make it a new one
  Refresh:
    Title: Refresh owned Items
    Open: Review outdated copies
    Hint: Contestants hold copies of their Conflicts, Archetypes and features. A refresh rewrites a copy from its source, and keeps its tier, level, uses and notes.
    None: Every copy is up to date.
    Stale: its source has changed
    Edited: edited on the sheet
    Missed: granted by a level already held
    One: Refresh
    Overwrite: Overwrite the edits
    Add: Add
    All: { one: Refresh 1 unedited copy, other: "Refresh {count} unedited copies" }
    Copies: { one: 1 contestant holds an older copy of this., other: "{count} contestants hold older copies of this." }
    ThisCopy: The source of this copy has changed.
    Review: Review
    LogAll: { one: 1 Item was refreshed, other: "{count} Items were refreshed" }
    LogOne: "{item} was refreshed for {name}"
    LogAdded: "{name} gained {item}"
