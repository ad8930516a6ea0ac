EA:
  Form:
    Overview: Overview
    Edit: Edit
    AddTo: Add to {list}
    Raise: Move up
    Remove: Remove
    Locked: To change this, import it into the world. Your copy then takes its place everywhere.
    UnknownKind: Its kind is not one that this system knows.
    BadField: “{field}” holds something that cannot be used.
    Problem: "{list}, row {number}, is ignored. {problem}"
    Field:
      kind: Kind
