_id: rolesRules000000
name: How to play The Roles that We Play
pages:
  - name: Travellers and roles
    markdown: |
      The Roles that We Play is a horror game, published on Archive of Our Own, about uncanny people passing as ordinary
      ones. This version is unofficial. The Host is the **Narrator**, and each player has a **traveller**.

      ## Starting

      Open your traveller and click **Take a role**. Only you and the Narrator learn which. Arrange your seven stats, one
      each from +3 to −3, and pick a first ability. You have 5 + Willpower health for each level.

      | Stat | For |
      | --- | --- |
      | Combat | Fighting, dodging, saves and other feats of the body |
      | Danger | Noticing threats and lies, convincing, and turn order |
      | Social | Charm, taunts and threats |
      | Willpower | Keeping your mind your own |
      | Mundane | Everyday know-how, and seeming normal |
      | Expertise | Clues, logic, specialist work and stealth |
      | Lore | The uncanny, and seeing it in others |

      ## Levels

      Your **tier** is your level divided by 3, rounded up. Each tier brings an ability of your role, then a generic
      ability, then three stat points. A role's sixth and seventh abilities wait for those tiers. A saga usually ends at
      level 15, and going on to 21 is up to the Narrator. You can hold as many roles as your tier.

      ## The safety card

      Anyone can raise the **X card** from their sheet or the panel. The table stops and leaves the subject out. No name
      is shown or stored.
  - name: Rolling
    markdown: |
      Roll a d12 and add a stat. Meeting the **DC** succeeds, and the DC of anything that you cause is your level.
      Without a DC, read the total as a **task tier**: 1–3 is tier 1, 4–6 tier 2, and so on up to 7.

      Advantage and disadvantage cancel. Each level that is left adds a d12, up to five more, and you keep the best or the
      worst. The levels are called Normal, Paradoxical, Magical, Divine and Ascended, like the **character tiers**. When two
      powers clash, the higher character tier wins.

      A **passive result** is your tier plus the stat, and 1 at least. A long task is a **best of three**, a drawn-out
      contest is a best of three on both sides, and **first to three** goes on until three tries succeed or three fail.

      ## Fate and Doom

      The Narrator gives Fate for good theories and for reaching towards your good ending, and Doom for wrong turns and
      for courting the bad one. You can hold as many of each as your level. **Fate cannot be spent while you have Doom.**
      Take the Doom on a roll of your choice, before the Narrator picks one for you.

      | Points | Fate | Doom |
      | --- | --- | --- |
      | 1 | One advantage | One disadvantage |
      | 2 | Advantage by your character tier | Disadvantage by your character tier |
      | 3 | As 2, and your next roll has advantage | As 2, and it has disadvantage |
      | 4 | As 3, plus your tier | As 3, minus your tier |
      | 5 | Success | Failure |
  - name: Fighting
    markdown: |
      Turn order is d12 + Danger, and you have one action. An attack is Combat against the target's Combat, with ties
      left to the Narrator. Someone surprised, stunned, trapped or struck from stealth has only their passive result.

      Damage is Light 2, Medium 4, Heavy 6, Extreme 8 or Ultimate 10, and its type is a character tier. Resistance halves
      it, being hardy quarters it, immunity stops it and weakness doubles it. What you are **especially** weak to is doubled
      whatever your guards. A fall deals 10 for every 10 feet after the first ten.

      At half your health you are **Half**, at a tenth **Critical**, and at 0 **Downed** until someone spends an action to
      wake you. Whether that is death is for you and the story to say.

      | Action | Effect |
      | --- | --- |
      | Assist | An ally's next roll has advantage |
      | Defend | You or an ally dodge with advantage until your next turn |
      | Flee | Nobody gets an opportunity attack on you |
      | Rush | You move further, and attacks on you have advantage |
      | Grapple | The loser is trapped |
      | Taunt | The loser's next attack has to be on you |
      | Intimidate | The loser is fearful, until three Willpower saves |

      A **battle effect**, such as Ram or Meteor Strike, costs 1 Fate. A lasting ability takes **focus**: after a hit, roll
      Willpower against the damage to keep it up.

      Resting in your resting place heals you and recharges your abilities. Each night without rest and each day without
      food takes 1 from every stat, and you die when they are all below 0.
  - name: Slips and rumours
    markdown: |
      When someone does something strange, ask for a **slip roll** on the Others tab of your sheet. It is your Lore against
      their Mundane. Win three, and you know what they are. Each observer keeps their own count, and a covert roll is
      never shown to its target.

      Looking someone **in the eye** is a best of three. The winner knows the loser at once, whoever started it.

      The Narrator writes **rumours** under the numbers 1 to 12. Once a session, roll a d12 to hear the next thing under that
      number. To look into a rumour that is already on the board, roll two dice and hope that one shows its number.
