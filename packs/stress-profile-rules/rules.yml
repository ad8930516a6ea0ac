_id: stressRules00000
name: How to play Stress Profile
pages:
  - name: Profiles and checks
    markdown: |
      Stress Profile is a tiny game by Coyote247 about people coming apart under pressure. This version is unofficial.

      ## Making a profile

      Name two **Traits**: things that you are good at, or that keep happening to you. Then name three **Archetypes**:
      who you are while **In Control**, who you become when **Losing It**, and what remains once you have **Lost It**.

      ## A Stress Check

      Click **Stress Check** on your sheet. You roll one six-sided die, one more for each Trait that bears on the
      attempt, and one more if you are acting out your present Archetype. The Host rolls a single die. The higher total
      wins, and a tie is rolled again.

      | Your dice | Chance to beat the Host |
      | --- | --- |
      | 1 | 50% |
      | 2 | 90% |
      | 3 | 99% |
      | 4 | over 99% |

      To go up against another profile, pick it under **Against**. Its player chooses their own dice, then both roll.
  - name: Scenes and Notches
    markdown: |
      The Host says in the game's panel which kind of scene this is.

      - In a **Normal Scene** the winner narrates what happens, as far as the Host allows. Nothing is lost.
      - In a **Critical Scene** a profile that loses a check loses a **Notch**.

      Once your Notches run out they refresh straight away, at a price.

      | Stage | Notches | Traits | Archetype |
      | --- | --- | --- | --- |
      | Start | 3 | Both | In Control |
      | First refresh | 3 | One: you pick which goes | Losing It |
      | Second refresh | 2 | None | Losing It |
      | Third refresh | 1 | None | Lost It |

      After the ninth loss, the Host decides what becomes of you.

      ## For the Host

      Three dice almost never lose to one, so be strict about which Traits apply, or switch on **keep the highest die**
      in the settings. A serious enemy can be a profile of its own, with Traits and Notches.
