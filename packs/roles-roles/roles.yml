- _id: rolesTidewife000
  name: The Tide-Borrowed
  type: role
  img: icon:big-wave:teal
  system:
    key: tide-borrowed
    description: <p>The sea gave you back, and it thinks of that as a loan.</p>
    origin: You drowned for eleven minutes and walked home.
    form: A tall shape of black water, with your face somewhere inside it.
    kind: Revenant of the sea
    source: magical
    damage: medium
    pace: normal
    guards: { normal: resist, paradoxical: weak }
    bane: fire, salt
    goodEnd: The debt is forgiven, and you grow old inland.
    badEnd: The sea collects, and takes the town as interest.
    weakCondition: A whole day without touching water.
    stats: { combat: 1, danger: 0, social: -2, willpower: 3, mundane: -1, expertise: -3, lore: 2 }
    abilities:
      - {
          name: Undertow,
          text: The floor drags at someone's ankles like wet sand.,
          inflicts: trapped,
          focus: true,
          uses: 2,
        }
      - { name: Breaker, text: Your arm lands with the weight of a wave., damage: heavy, inflicts: prone, uses: 2 }
      - { name: Down the Drain, text: Pour yourself through any gap that water could. }
      - {
          name: What the Drowned Know,
          text: The dead under any water answer your questions.,
          stat: lore,
          advantage: 2,
          uses: 2,
        }
      - {
          name: Sea Fret,
          text: A cold fog rises and stays for as long as you hold it.,
          stat: expertise,
          advantage: 2,
          focus: true,
        }
      - {
          name: Spring Tide,
          text: "The sea comes to where you are, however far that is.",
          damage: ultimate,
          inflicts: prone,
          uses: 1,
        }
      - { name: Pay It Forward, text: Lend your place among the living to someone who has just died., uses: 1 }

- _id: rolesUnderstudy0
  name: The Understudy
  type: role
  img: icon:mirror-mirror:violet
  system:
    key: understudy
    description: <p>You studied one person from behind the glass for years. One morning they did not show up.</p>
    origin: You were a reflection, until the part fell vacant.
    form: A figure of moving mirror, showing each onlooker their own face.
    kind: Escaped reflection
    source: magical
    damage: light
    pace: enhanced
    guards: { magical: resist, normal: weak }
    bane: silver
    veiled: true
    goodEnd: You become someone of your own, and cast a reflection.
    badEnd: The original comes back and wants the life.
    weakCondition: Total darkness, with nothing to copy.
    stats: { combat: -1, danger: 1, social: 3, willpower: -2, mundane: 2, expertise: 0, lore: -3 }
    abilities:
      - {
          name: Borrowed Face,
          text: Look and sound like anyone you have watched for a minute.,
          advantage: 2,
          focus: true,
          uses: 2,
        }
      - { name: Stage Door, text: Step into one mirror and out of another that you have seen., uses: 3 }
      - { name: Sliver, text: Draw a long shard out of your sleeve., damage: heavy }
      - { name: Know Your Lines, text: You have rehearsed what they are about to say., stat: danger, advantage: 2 }
      - { name: Stage Fright, text: Show someone how they really look., stat: social, inflicts: fearful, uses: 2 }
      - {
          name: Trade Places,
          text: "Shut someone in the glass, and leave their body standing empty.",
          inflicts: comatose,
          focus: true,
          uses: 1,
        }
      - { name: Full Company, text: Every mirror in town lets out one of you for a scene., uses: 1 }

- _id: rolesLeftover000
  name: The Leftover Tomorrow
  type: role
  img: icon:sands-of-time:amber
  system:
    key: leftover-tomorrow
    description: <p>You stopped a terrible future from happening. You were born in it.</p>
    origin: The only survivor of a year that has been called off.
    form: A smear of overlapping selves, each a second out of step.
    kind: Paradox
    source: paradoxical
    damage: medium
    pace: fast
    guards: { paradoxical: hardy, magical: weak }
    bane: lodestone, magnet
    goodEnd: History finds room for you.
    badEnd: You turn out to be how the bad future starts.
    weakCondition: Being near anyone who would have been your family.
    stats: { combat: 0, danger: 3, social: -1, willpower: 1, mundane: -3, expertise: 2, lore: -2 }
    abilities:
      - {
          name: Seen It Before,
          text: You flinch a moment before there is a reason to.,
          stat: combat,
          advantage: 2,
          uses: 3,
        }
      - {
          name: Old News,
          text: Recall a headline that has not been printed yet.,
          stat: expertise,
          advantage: 2,
          uses: 2,
        }
      - { name: Dropped Second, text: Someone skips a beat of time., inflicts: stunned, uses: 2 }
      - { name: Forty Winters, text: What you touch ages all at once., damage: extreme, uses: 2 }
      - { name: Left It Here Later, text: Find a small thing just where you will have hidden it., uses: 1 }
      - { name: Take Two, text: "The last minute happens again, and only you remember the first one.", uses: 1 }
      - {
          name: Called Off,
          text: Strike someone with the end of your whole world.,
          damage: ultimate,
          advantage: 3,
          uses: 1,
        }

- _id: rolesHedgeWarden
  name: The Hedge Warden
  type: role
  img: icon:thorny-vine:green
  system:
    key: hedge-warden
    description: <p>Something was planted at the edge of town to keep worse things out. It has a library card now.</p>
    origin: You were laid as a boundary hedge, and watered with an oath.
    form: Nine feet of blackthorn with a nest for a heart.
    kind: Guardian of a boundary
    source: magical
    damage: heavy
    pace: slow
    guards: { divine: weak }
    guardAll: resist
    bane: iron, axe
    goodEnd: The town no longer needs a wall, and you flower.
    badEnd: You grow over every road, so that nobody can ever leave.
    weakCondition: Standing outside the town's old bounds.
    stats: { combat: 3, danger: -1, social: -3, willpower: 2, mundane: 0, expertise: -2, lore: 1 }
    abilities:
      - { name: Blackthorn, text: Your scratches fester., damage: medium, inflicts: poisoned }
      - {
          name: Beat the Bounds,
          text: Feel whatever has crossed into town since dusk.,
          stat: danger,
          advantage: 3,
          uses: 2,
        }
      - { name: Quickset, text: A wall of thorns stands where you point., focus: true, uses: 2 }
      - { name: Sparrow Parliament, text: The small birds gossip to you., stat: expertise, advantage: 2 }
      - { name: Hundred-Year Nap, text: One prick of a thorn brings sleep., inflicts: subdued, uses: 1 }
      - {
          name: None Shall Pass,
          text: Every root in the parish rises at once.,
          damage: ultimate,
          inflicts: trapped,
          uses: 1,
        }
      - { name: Take a Cutting, text: "If you die, you grow back by spring from a twig that you planted.", uses: 1 }
