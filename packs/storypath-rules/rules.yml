_id: storypathRules00
name: How to play Storypath
pages:
  - name: Rolling
    markdown: |
      Storypath is Onyx Path Publishing's system for cinematic adventure. This version is unofficial. It follows their free
      preview, not the published books, and fills the preview's gaps with rulings of its own. The Host is the Storyguide.

      Click a Skill on your sheet and pair it with an Attribute. Roll that many ten-sided dice: each **8, 9 or 10** is a
      success, and for the mighty so is a 7. Tens are worth one, like the rest.

      - **Enhancements** are bonus successes, which you get only if a die succeeded. A Specialty or a helper (three at most) is worth 1, and every
        rank of **Scale** that you have over your opponent is worth 2.
      - **Complications**, such as Injuries, raise the **Difficulty**. Reach it and you succeed.
      - With no successful die you always fail. If a 1 is showing as well, you **botch**.
      - In a **contested** roll, your opponent's successes are your Difficulty, so a tie goes to you.

      ## Stunts

      Spend what you did not need on the card. One success buys an Enhancement or a Complication for somebody's next roll,
      a detail that you narrate, an advantage from a Path, or on a Dexterity roll a range band.

      ## Consolations and Momentum

      A player who fails picks a Consolation on the card: Momentum (1, or 2 for a botch), an Enhancement for their next
      roll, or a turn in the story that the Storyguide describes. The players share one pool of up to 12 Momentum. A point
      buys a die, and Skill Tricks are paid from it. It empties when an arc ends.
  - name: Characters
    markdown: |
      | | Mental | Physical | Social |
      | --- | --- | --- | --- |
      | Force | Intellect | Might | Presence |
      | Finesse | Cunning | Dexterity | Manipulation |
      | Resilience | Resolve | Stamina | Composure |

      Attributes run from 1 to 5 and Skills from 0 to 5. The ready characters have 24 points of Attributes and 15 of Skills.
      Add or remove Skills on the **Profile** tab. Drag Items onto the sheet, or write your own there.

      | Item | What it does |
      | --- | --- |
      | Path | Where you belong. It gives Specialties, a contact, and once a session an advantage (2 Enhancement) or a disadvantage (1 Momentum) |
      | Edge | A benefit that costs nothing |
      | Skill Trick | Pay Momentum, and a successful roll comes with a free Stunt |
      | Bond | Help that you can draw on a few times a session |
      | Challenge | A lasting trouble. Each failure or setback that it causes earns 1 Momentum |
      | Power | A Gift, Aptitude, Knack, Boon or Purview. A Boon needs a Purview of its family, or a Relic that channels one |
      | Relic, Equipment | Works while it is carried |

      ## Dramatic Editing

      At a tense moment, describe on your sheet something that turns out to have been true all along, and offer Inspiration
      for it: 1 for a small coincidence, more as it gets harder to believe. It cannot undo a roll, a settled fact or someone
      else's edit. You pay only if the Storyguide approves. Inspiration comes back each session.
  - name: Action
    markdown: |
      Roll initiative in the combat tracker. Your roll makes a **slot** for your side, not a turn for you. When you end your
      turn, you pick who on your side fills its next slot. The last to act picks who leads off in the next round.

      ## Attacking

      Click **Attack** and tick your targets. The Difficulty is their **Defense**: Close Combat or Dodge, whichever is
      better. A hit deals 1 damage, plus 1 for each spare success that you did not spend on Stunts. With several targets,
      share your successes out on the card.

      Fighters start at **Close** range. The bands are Engaged, Close, Far and Distant. Aim reaches Far, other Skills reach
      Engaged, and an attack moves you one band if it has to.

      ## Getting hurt

      Damage fills **stress boxes**, and when they are full you are **Taken Out**. You can take an **Injury** instead. There
      are five, of sizes 1, 1, 2, 2 and 4. Each stops that much damage, then adds that much to your Difficulties until it heals.

      A **mob** is one character with a long stress track and no Injuries. Its hits only hinder a player character, unless
      they beat the Defense by 3 or more.
  - name: Procedurals and intrigue
    markdown: |
      ## Complex actions

      In the panel, the Storyguide says how many **core Clues** the job needs and how many **intervals** there is time for.
      Each character gets one attempt an interval. A success finds a core Clue, and a spare success can buy an extra one.

      Once a session, each Path's contact hands you a core Clue with no dice. That is your attempt, but you may still roll
      for Stunts.

      ## Favours

      A favour has a **Scope** from 1 to 5, and the person asked has a secret **Attitude** to you from 0 to 5. They agree
      if their Attitude is as high as the Scope.

      - **Read them**: a success tells you the Attitude.
      - **Sway them**: spare successes equal to their Composure lower the Scope by 1. Their Composure plus their Resolve
        raises the Attitude by 1.
      - **Ask for it** when you are ready. You get one answer.
