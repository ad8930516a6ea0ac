EA:
  ControlRoom:
    Tab: { Cast: Cast }
    Locked: Some secrets were sealed in another browser, and are locked here. Nothing is lost.
