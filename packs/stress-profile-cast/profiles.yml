- _id: stressNurse00000
  name: Night Nurse
  type: stressProfile
  img: icon:stethoscope:teal
  prototypeToken: { actorLink: true, texture: { src: "icon:stethoscope:teal" } }
  system:
    traits: { first: Steady Hands, second: Has Seen Worse }
    archetypes: { inControl: Brisk Carer, losingIt: Cold Triage, lostIt: Angel of Mercy }
    biography: <p>Eleven hours into a twelve-hour shift when the lights went out.</p>

- _id: stressGuard00000
  name: Mall Guard
  type: stressProfile
  img: icon:flashlight:amber
  prototypeToken: { actorLink: true, texture: { src: "icon:flashlight:amber" } }
  system:
    traits: { first: Knows Every Back Door, second: Louder Than the Problem }
    archetypes: { inControl: Stickler, losingIt: Petty Tyrant, lostIt: Last Lawman }
    biography: <p>Has a ring of forty keys, and has waited years to need them.</p>

- _id: stressStudent000
  name: Doctoral Student
  type: stressProfile
  img: icon:graduate-cap:blue
  prototypeToken: { actorLink: true, texture: { src: "icon:graduate-cap:blue" } }
  system:
    traits: { first: Read About This Once, second: Runs Without Sleep }
    archetypes: { inControl: Polite Sceptic, losingIt: Obsessive, lostIt: True Believer }
    biography: <p>Is sure that there is an explanation, and that it is publishable.</p>

- _id: stressMechanic00
  name: Tow-Truck Driver
  type: stressProfile
  img: icon:mechanic-garage:red
  prototypeToken: { actorLink: true, texture: { src: "icon:mechanic-garage:red" } }
  system:
    traits: { first: Can Start Anything, second: Too Stubborn to Fall Over }
    archetypes: { inControl: Good Neighbour, losingIt: Lone Wolf, lostIt: Wrecking Ball }
    biography: <p>Only stopped because somebody had their hazard lights on.</p>
