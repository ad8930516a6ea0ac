EA:
  Cast:
    Title: Import or export the cast
    Heading: Casting call
    Hint: Paste cells from a spreadsheet, with their header row. Only Name is required.
    Pick: Pick a CSV file
    File: CSV file
    List: Cast list
    Example: Teapot, Kettles, 4, 8, 6, Leader, Win without spilling a drop
    Empty: The contestants will show here before anything is imported.
    Preview: Contestants to import
    Problems: Rows that will be left out
    ChosenLater: Chosen later
    Default: (default)
    Budget: "{total} of {budget} points"
    Ignored: "These columns are not imported: {columns}."
    NewTeams: { one: "New team: {teams}", other: "New teams: {teams}" }
    BadRow: "Row {row}: {cause}"
    BadNamedRow: "Row {row}, {name}: {cause}"
    Import: Import
    ImportAll: { one: Import 1 contestant, other: "Import {count} contestants" }
    ImportSome: "Import {count} and leave out {left}"
    Export: Export the current cast
    Column:
      name: Name
      team: Team
      physical: Physical
      mental: Mental
      social: Social
      archetype: Archetype
      goal: Goal
  Log:
    ImportCast: { one: 1 contestant joins the show, other: "{count} contestants join the show" }
  Refusal:
    Cast:
      TooBig: That is over 1 MB, too much for a cast list of up to {max} rows.
      TooMany: The list has {count} rows, and the limit is {max}.
      NotText: That is not UTF-8 text. Save the sheet as “CSV UTF-8”, or copy its cells and paste them here.
      NoHeader: No header row was found. Put a row above the contestants that names the columns, one of them Name.
      NoRows: There are no contestants under the header row.
      Quotes: In row {row}, a cell opens with a quotation mark and does not end with one. Put the whole cell in quotation marks, and double those inside it.
      TwoColumns: The columns {columns} mean the same. Rename or remove one.
      Stray: “{cell}” is under no header. If a cell holds the separator, put the cell in quotation marks.
      Total: This looks like a row of totals.
      TooLong: "{field} is longer than {max} characters."
      CellError: "{field} holds the spreadsheet error {cell}."
      Points: "{field} must be a whole number from 0 to {max}, not “{cell}”."
      NoArchetype: There is no Archetype called “{cell}”. There are {names}.
      TwoArchetypes: More than one Archetype is called “{cell}”. Their keys are {keys}; write one of those.
      Type: Type must be “contestant” or “rival”, not “{cell}”.
      Merged: The teams have merged, so Team must be empty.
      Present: Already in the cast, and left as they are.
      Twice: An earlier row has this name.
