# They come without a role, since a compendium that named one would tell every player.
- _id: rolesNightBaker0
  name: Odile Marsh
  type: traveller
  img: icon:bread:amber
  prototypeToken: { actorLink: true, texture: { src: "icon:bread:amber" } }
  system:
    biography: <p>Bakes through the night, so nobody asks why she is out at four in the morning.</p>
    restingPlace: The flat above the bakery
    equipment: Delivery bicycle, rolling pin, keys to half the cafés in town
    spread: { combat: 2, danger: 0, social: 1, willpower: 3, mundane: -1, expertise: -2, lore: -3 }
    skills:
      trade: { name: Baking, advantage: 1, hobby: false }
      hobby: { name: Crosswords, advantage: 0, hobby: true }

- _id: rolesSubTeacher0
  name: Tobias Venn
  type: traveller
  img: icon:open-book:blue
  prototypeToken: { actorLink: true, texture: { src: "icon:open-book:blue" } }
  system:
    biography: <p>A supply teacher who has covered every subject and been remembered by nobody.</p>
    restingPlace: A narrowboat on the old canal
    equipment: Staff lanyards for five schools, flask, red pen
    spread: { combat: -2, danger: 1, social: 2, willpower: 0, mundane: -3, expertise: -1, lore: 3 }
    skills:
      trade: { name: Local history, advantage: 1, hobby: false }
      hobby: { name: Birdwatching, advantage: 0, hobby: true }

- _id: rolesCabDriver00
  name: Priya Okonkwo-Bell
  type: traveller
  img: icon:city-car:teal
  prototypeToken: { actorLink: true, texture: { src: "icon:city-car:teal" } }
  system:
    biography: <p>Drives the only late cab, and has heard everyone's version of everything.</p>
    restingPlace: The lock-up behind the station
    equipment: Cab, torch, tyre iron, a box of lost property
    spread: { combat: 1, danger: 3, social: 0, willpower: -1, mundane: 2, expertise: -3, lore: -2 }
    skills:
      trade: { name: Driving, advantage: 1, hobby: false }
      hobby: { name: Darts, advantage: 0, hobby: true }

- _id: rolesLocksmith00
  name: Wren Halloway
  type: traveller
  img: icon:key:pink
  prototypeToken: { actorLink: true, texture: { src: "icon:key:pink" } }
  system:
    biography: <p>A locksmith, who gets asked into a surprising number of houses.</p>
    restingPlace: The cellar under the shop
    equipment: Picks, van, a ledger of every key ever cut
    spread: { combat: -1, danger: 2, social: -3, willpower: 1, mundane: 0, expertise: 3, lore: -2 }
    skills:
      trade: { name: Locks, advantage: 1, hobby: false }
      hobby: { name: Choir, advantage: 0, hobby: true }

- _id: rolesNosyNeighbr
  name: Nosy Neighbour
  type: extra
  img: icon:binoculars:slate
  prototypeToken: { actorLink: false, texture: { src: "icon:binoculars:slate" } }
  system:
    biography: <p>Keeps a diary of your comings and goings. Good for slip rolls.</p>
    stats: { combat: -2, danger: 1, social: 1, willpower: -1, mundane: 2, expertise: 0, lore: 1 }

- _id: rolesGraveHound0
  name: Churchyard Hound
  type: extra
  img: icon:hound:red
  prototypeToken: { actorLink: false, texture: { src: "icon:hound:red" } }
  system:
    biography: <p>Was buried first so that it would guard the rest. Nobody has told it that the church is flats now.</p>
    level: 2
    source: magical
    damage: medium
    pace: enhanced
    guards: { normal: resist, divine: weak }
    bane: bell
    stats: { combat: 2, danger: 2, social: -3, willpower: 0, mundane: -3, expertise: -1, lore: 0 }
