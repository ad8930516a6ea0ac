_id: deathmatchRules0
name: How to play Deathmatch
pages:
  - name: Rolling
    markdown: |
      Deathmatch is a game show that few contestants survive. It is an unofficial version of a set of house rules for
      fifth-edition d20 games, with just enough of a base to play on.

      Click an ability, a save, a skill or an attack on your sheet. You roll a d20, add the ability's modifier and, where
      you are trained, your proficiency. Reaching the DC or the armour class succeeds. With advantage you roll two dice and
      count the higher; with disadvantage, the lower. If you have both, you have neither.

      ## Twenties and ones

      They matter on attacks alone: a 1 misses and a 20 is a critical hit. Anywhere else they are ordinary numbers.

      A critical hit, with a weapon or a spell, deals the most that its own dice could show, and then rolls them as well.
      Added dice are doubled, and modifiers count once. A d6 blade with a 2d6 sneak attack deals 6 + 1d6 + 4d6.

      ## Exhaustion

      | Level | Adds |
      | --- | --- |
      | 1 | Disadvantage on ability checks |
      | 2 | Half speed |
      | 3 | Disadvantage on attacks and saves |
      | 4 | Half your maximum hit points |
      | 5 | No speed at all |
      | 6 | Death |
  - name: Dying
    markdown: |
      At 0 hit points, at exhaustion 6, or when the Host says so, you are about to die. You get **one plea**: something in
      the rules that would save you. If the Host accepts it, you carry on with at least 1 hit point. If not, the Host tells
      everyone how it ends, and you are out of the show.

      Your weapons and gear stay with your body. Each goes to the first to claim it.
  - name: Fate Spheres
    markdown: |
      You start with three, and the Host hands out any more.

      ## Soulbinding

      Two contestants who both agree pay a Sphere each, and swear not to hurt each other. One more may join, for a Sphere
      of their own, if both agree.

      - When the next round is drawn, the Soulbound land in the same episode.
      - Kill your partner, and you turn Chaotic Evil.
      - When a partner dies, you gain two levels of exhaustion.

      ## Social Rolls

      For a Sphere you can try to bend another contestant. They choose how to resist, and a tie goes to them.

      | You roll | They resist with | For the rest of the episode |
      | --- | --- | --- |
      | Intimidation, on Strength or Charisma | A Strength, Intelligence or Charisma save | They fear you, and do what you ask |
      | Persuasion | Insight, or a Wisdom or Charisma save | They do what you ask |
      | Deception | Insight, or an Intelligence save | They believe you |

      A request must be reasonable, and nobody can be made to hurt themselves. Whenever they like, a victim may pay a
      Sphere to roll again, and is free if they roll higher than your total.
  - name: For the Host
    markdown: |
      - The game's panel, at the top of the Actors sidebar, draws each round and lists the living, the dead and their loot.
      - One session is one episode. **End session** ends every Social Roll.
      - Tick **On stage** in a creature's profile when the contestants meet it. Until then, or until it attacks or joins the encounter, they cannot target it.
      - For a trap or a fall, enter the damage on the victim's sheet, or click **About to die**.
      - Foundry's combat tracker rolls initiative as a Dexterity check.
