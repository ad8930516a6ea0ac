- _id: pathRescue000000
  name: Ten Winters in Mountain Rescue
  type: storypathPath
  img: icon:mountain-climbing:green
  system:
    key: rescue
    description: <p>You have carried a lot of people down a lot of hills.</p>
    assets:
      - { skill: athletics, specialty: Climbing }
      - { skill: medicine, specialty: Field Dressings }
    contacts: A helicopter pilot who owes you
    equipment: Ropes, radios and flares
    access: Ranger huts and closed roads

- _id: pathArchive00000
  name: Night Clerk at the City Archive
  type: storypathPath
  img: icon:book-cover:green
  system:
    key: archive
    description: <p>Everything that ever happened here was filed, and you know where.</p>
    assets:
      - { skill: humanities, specialty: Old Records }
      - { skill: technology, specialty: Databases }
    contacts: A retired coroner with a long memory
    equipment: A reader for any dead format
    access: The sealed stacks

- _id: pathCarnival0000
  name: Raised by a Travelling Fair
  type: storypathPath
  img: icon:caravan:green
  system:
    key: carnival
    description: <p>You could shortchange a bank before you could read.</p>
    assets:
      - { skill: subterfuge, specialty: Sleight of Hand }
      - { skill: persuasion, specialty: Patter }
    contacts: Cousins in every lay-by
    equipment: Costumes and a van
    access: Backstage, anywhere

- _id: pathJaw000000000
  name: Granite Jaw
  type: storypathEdge
  img: icon:boxing-glove:blue
  system:
    key: jaw
    description: <p>You have been hit by professionals.</p>
    effects:
      - { kind: boxes, amount: 1 }
      - { kind: endure, amount: 1 }

- _id: pathRecall000000
  name: Never Forgets a Page
  type: storypathEdge
  img: icon:brain:blue
  system:
    key: recall
    description: <p>If you have read it once, you can read it again with your eyes shut.</p>
    skill: humanities
    effects:
      - { kind: enhancement, amount: 1 }

- _id: pathFace00000000
  name: An Honest Face
  type: storypathEdge
  img: icon:conversation:blue
  system:
    key: face
    description: <p>People want to believe you.</p>
    skill: persuasion
    when: You have only just met
    effects:
      - { kind: enhancement, amount: 2 }

- _id: pathFeet00000000
  name: Light on Your Feet
  type: storypathEdge
  img: icon:sprint:blue
  system:
    key: feet
    description: <p>You are rarely where the blow was aimed.</p>
    effects:
      - { kind: defense, amount: 1 }

- _id: pathWall00000000
  name: Up the Wall
  type: storypathTrick
  img: icon:acrobatic:pink
  system:
    key: wall
    description: <p>Drainpipes, sills and awnings are a staircase to you.</p>
    skill: athletics
    momentum: 1
    effects:
      - { kind: stunt, text: "You reach any ledge in sight, and bring one friend along." }

- _id: pathRicochet0000
  name: Off Two Walls
  type: storypathTrick
  img: icon:bullseye:pink
  system:
    key: ricochet
    description: <p>Cover is only a matter of angles.</p>
    skill: aim
    momentum: 1
    effects:
      - { kind: stunt, text: The shot comes round a corner. }
      - { kind: damage, amount: 1 }

- _id: pathMargin000000
  name: A Note in the Margin
  type: storypathTrick
  img: icon:magnifying-glass:pink
  system:
    key: margin
    description: <p>Earlier readers always leave something behind.</p>
    skill: humanities
    momentum: 1
    effects:
      - { kind: stunt, text: "You learn who last consulted this source, and why." }

- _id: pathSwap00000000
  name: The Old Switch
  type: storypathTrick
  img: icon:juggler:pink
  system:
    key: swap
    description: <p>They are sure that they never let go of it.</p>
    skill: subterfuge
    momentum: 1
    effects:
      - { kind: stunt, text: A small thing in their hands is now a copy. }

- _id: pathBond00000000
  name: Through Thick and Thin
  type: storypathBond
  img: icon:three-friends:teal
  system:
    key: bond
    description: <p>Write in who shares it.</p>
    partner: An old friend
    when: Acting with them or for them
    uses: 2
    effects:
      - { kind: enhancement, amount: 2 }

- _id: pathHeights00000
  name: No Head for Heights
  type: storypathChallenge
  img: icon:falling:red
  system:
    key: heights
    description: <p>The ground has a way of swimming.</p>
    when: A long drop is in view
    effects:
      - { kind: complication, amount: 1 }

- _id: pathWanted000000
  name: A Face from the Posters
  type: storypathChallenge
  img: icon:wanted-reward:red
  system:
    key: wanted
    description: <p>It was a misunderstanding, in three counties.</p>
    when: Dealing with the law
    effects:
      - { kind: complication, amount: 2 }

- _id: pathLuck00000000
  name: Luck to Spare
  type: storypathPower
  img: icon:clover:violet
  system:
    key: luck
    description: <p>The last match always lights.</p>
    sort: gift
    inspiration: 1
    effects:
      - { kind: dice, amount: 3 }

- _id: pathPush00000000
  name: The Unseen Hand
  type: storypathPower
  img: icon:psychic-waves:violet
  system:
    key: push
    description: <p>You shove things by thinking at them.</p>
    sort: aptitude
    skill: closeCombat
    inspiration: 1
    effects:
      - { kind: enhancement, amount: 1 }
      - { kind: reach, band: far }

- _id: pathHeave0000000
  name: Shoulder the Impossible
  type: storypathPower
  img: icon:fist:violet
  system:
    key: heave
    description: <p>For one breath, you are as strong as the job requires.</p>
    sort: knack
    attribute: might
    momentum: 1
    effects:
      - { kind: scale, amount: 1 }

- _id: pathTides0000000
  name: Tides
  type: storypathPower
  img: icon:wave-crest:violet
  system:
    key: tides
    description: <p>Water listens to you. Boons of this family work without a Relic.</p>
    sort: purview
    family: Tides
    when: In or on the water
    effects:
      - { kind: enhancement, amount: 2 }

- _id: pathGlare0000000
  name: Noon in a Jar
  type: storypathPower
  img: icon:sun-radiations:violet
  system:
    key: glare
    description: <p>A flash that leaves shadows on the wall. It needs a Purview or a Relic of its family.</p>
    sort: boon
    family: Light
    skill: aim
    momentum: 2
    effects:
      - { kind: enhancement, amount: 1 }
      - { kind: stunt, text: Everyone facing you is dazzled. }

- _id: pathLantern00000
  name: The Keeper's Lantern
  type: storypathRelic
  img: icon:lantern-flame:amber
  system:
    key: lantern
    description: <p>It has not been filled in a century, and has never gone out.</p>
    motif: Warning and showing the way
    effects:
      - { kind: channel, family: Light }
      - { kind: waive, family: Light }
      - { kind: lend, family: Light, skill: survival }

- _id: pathCompass00000
  name: The Homesick Compass
  type: storypathRelic
  img: icon:compass:amber
  system:
    key: compass
    description: <p>It points to wherever its bearer is missed.</p>
    motif: Return
    skill: survival
    effects:
      - { kind: mighty }

- _id: pathCrowbar00000
  name: Crowbar
  type: storypathGear
  img: icon:crowbar:slate
  system:
    key: crowbar
    description: <p>It opens doors and ends discussions.</p>
    skill: closeCombat
    effects:
      - { kind: enhancement, amount: 1 }

- _id: pathPistol000000
  name: Automatic Pistol
  type: storypathGear
  img: icon:pistol-gun:slate
  system:
    key: pistol
    description: <p>Tick it to fire everything that is left.</p>
    skill: aim
    when: You empty the clip
    uses: 1
    effects:
      - { kind: enhancement, amount: 2 }

- _id: pathPicks0000000
  name: Lockpicks
  type: storypathGear
  img: icon:lockpicks:slate
  system:
    key: picks
    description: <p>In a case that says they are for manicures.</p>
    skill: subterfuge
    when: Opening a lock
    effects:
      - { kind: enhancement, amount: 1 }
