import type { Heist, Plot, StoryLines } from '../pack.ts';

export const jobs: readonly Heist[] = [
  {
    name: 'the dock job',
    mission: [
      'We start at the docks: one warehouse, one sleeping guard and forty crates of single malt.',
      'There is a container at the docks that nobody has missed yet. The guard has the snooker on and is not to be disturbed.',
      'The docks, tonight. A warehouse full of Stilton, behind a padlock I sold them myself.',
    ],
    success: [
      'The warehouse is bare and the guard slept through. Somebody even tucked him in.',
      'In, out and home from the docks before the gulls could tell anyone.',
      'The van was so full that it scraped all the way from the docks. Music.',
    ],
    fail: [
      'The container opened beautifully. Inside sat the Old Bill, on deckchairs.',
      'The whole quay lit up blue. We had to leave the van and take a pedalo.',
      'The guard at the docks was awake, shaved and expecting company. Somebody has talked.',
    ],
  },
  {
    name: 'the van job',
    mission: [
      'A cash van takes the wrong exit tonight. Big Dave has borrowed a hard hat and a diversion sign.',
      'The cash van always stops at the same caff. The driver has the full English, and that is our window.',
      'Tonight a cash van enters the one-way system. I have seen to it that it never leaves.',
    ],
    success: [
      'The cash van is empty, and the driver thanked us for the directions.',
      'The sacks changed vans so sweetly that the driver went on and delivered fresh air.',
      'The cash van rolled into our arms like a labrador.',
    ],
    fail: [
      'The cash van came on time. Its cargo was six constables and an Alsatian.',
      'The cash van took another road, and ours had a roadblock on it. Fancy that.',
      'The driver waved at us. Waved! Then came the helicopter.',
    ],
  },
  {
    name: 'the diamond job',
    mission: [
      'The jeweller on the high street has changed the locks but not the code. Nobody tries anything on.',
      'The jeweller is in Tenerife and has told the whole internet. It would be rude not to call.',
      'The jeweller shares a wall with a charity shop. We have volunteered, and are bringing our own drill.',
    ],
    success: [
      'The jeweller has nothing left but the little cushions. I clink when I walk.',
      'Every last sparkler came home. I am wearing the tiara, and I will hear no remarks.',
      'The diamonds are ours and the alarm never cleared its throat.',
    ],
    fail: [
      'The cabinets were empty but for a card: “With compliments, Scotland Yard”.',
      'The only bracelets on offer at the jeweller came in pairs, with a chain.',
      'The alarm went off before we had parked. Before, I say.',
    ],
  },
  {
    name: 'the racetrack job',
    mission: [
      'There is a lonely safe at the racetrack. We collect it during the last race.',
      'The racetrack, tonight. The safe leaves in a horsebox, so practise your whinny.',
      'I have been leaving money at the racetrack for thirty years. Tonight we make a withdrawal.',
    ],
    success: [
      'The safe left the racetrack under a horse blanket. Somebody had a fiver on it each way.',
      'First time I have left the races ahead. We also have a pony now. Do not ask.',
      'All eyes on the finish and none on the safe. Won by a distance.',
    ],
    fail: [
      'Mounted police. At a racetrack. We never saw them until they overtook.',
      'The safe was full of oats, and the grandstand was full of detectives.',
      'The racetrack announcer read out our number plate. And our nicknames.',
    ],
  },
  {
    name: 'the bank job',
    mission: [
      'The bank vault. Big Dave has been digging since Easter, lately in the right direction.',
      'Now for the bank. The vault, the whole vault, and the pen on the little chain.',
      'The vault, tonight. I have the plans, the drill and, to be safe, an appointment.',
    ],
    success: [
      'The vault opened with a sigh, as if it had been saving itself for us.',
      'The bank is so empty that it echoes. I paid in a pound, out of respect.',
      'We carried the vault home in bags for life. Not one handle went.',
    ],
    fail: [
      'The vault door swung open, and there stood the Flying Squad with a cake.',
      'The tunnel was perfect. The police had even put lights in for us.',
      'We got right inside the vault. Then somebody closed the door, very gently.',
    ],
  },
];

export const plots: readonly Plot[] = [
  {
    premise:
      'My local, the Crown and Crowbar, is up for sale. Either I buy it or it starts serving things on slates.',
    gains: [
      'The deposit on the pub is paid. I have been practising saying “you are barred”.',
      'The pub is mine as far as the dartboard.',
      'The deeds to the pub are on the table, wanting only ink.',
    ],
    setbacks: [
      'A man with a topknot has been measuring my pub.',
      'They have taken the carpet out of the pub. That carpet knew things.',
      'The pub sign is coming down. I cannot watch.',
    ],
    endings: {
      ligan: 'The Crown and Crowbar is mine. First round is on the house, crisps not included.',
      aina: 'The pub is called Forage now. They do one chip, in a thimble.',
    },
  },
  {
    premise:
      'Mother believes I am a ship’s captain. She is coming to see the ship, so I shall be needing a ship.',
    gains: [
      'I have bought the hat and the anchor. It is a start.',
      'I now own the front half of a ship. We shall keep Mother at that end.',
      'The ship wants only a funnel, and Mother is on the train.',
    ],
    setbacks: [
      'So far the ship is a lilo.',
      'Mother rang. She is bringing a friend, whose late husband was an admiral.',
      'Mother is on the quay, and all I have is a parrot.',
    ],
    endings: {
      ligan: 'Mother saw the ship and wept with pride. We appear to be sailing for Norway.',
      aina: 'Mother knows everything. I have asked the judge for as long as possible.',
    },
  },
  {
    premise:
      'I owe money to Maureen from the bingo. Do not laugh. The last man who laughed is a flyover.',
    gains: [
      'Maureen has had an instalment. She let me keep my seat at bingo.',
      'Maureen offered me a mint today. I had it tested, and it was a mint.',
      'The last envelope for Maureen is licked and ready.',
    ],
    setbacks: [
      'Maureen looked at me across the hall and slowly uncapped her dabber.',
      'Maureen is knitting something in my size. It has no neck hole.',
      'I can hear the mobility scooter. It is getting closer.',
    ],
    endings: {
      ligan: 'Maureen has had every penny. She called me “duck”, and I live.',
      aina: 'One thing about prison: Maureen cannot get in. She has applied to visit.',
    },
  },
  {
    premise:
      'I mean to retire to a bungalow by the sea. I have picked one out, and so has a dentist called Clive.',
    gains: [
      'I have outbid Clive on the bungalow. I bought a windbreak to celebrate.',
      'The estate agent has started laughing at my jokes. Clive is rattled.',
      'The bungalow is so close that I can smell the vinegar.',
    ],
    setbacks: [
      'Clive has been for a second viewing. He took a tape measure.',
      'Clive has been seen patting my bungalow.',
      'Clive has ordered a name plate. “Dunflossin”.',
    ],
    endings: {
      ligan: 'The bungalow is mine. Now to find out who the seagulls work for.',
      aina: 'Clive got the bungalow. Still, mine is also on one level, and meals are included.',
    },
  },
];

export const story: StoryLines = {
  welcomes: [
    'Evening, all. In you come, and wipe your feet.',
    'Sit down, my lovelies. Not there, that is my chair.',
    'Welcome. Phones in the bread bin, please.',
    'All here? Good. I am going to be honest with you, so savour it.',
  ],
  warnings: [
    'So we are going to work. The snag is that somebody here takes tea with the police, and I hear more than you think.',
    'Hence the jobs. But I smell vermin in this room, and I have a generous nose.',
    'So I need money, sharpish. I love you like my own children, and I do not trust them either.',
    'To work, then. One of you means to sell me, and I only hope you haggled.',
  ],
  arcs: {
    rising: [
      'It is going well. I hate it when it goes well.',
      'I woke up cheerful and was immediately suspicious.',
      'Not a siren so far. Either you are all faithful or somebody is patient.',
      'I have ordered a new overcoat, so do not let me down.',
    ],
    cracks: [
      'We have a leak, and it is not the guttering.',
      'I have forgiven nobody, but there are bills to pay.',
      'A new day. The same faces, regrettably.',
    ],
    comeback: [
      'We are back on our feet, but I remember who was lying where.',
      'That last job mended my heart. With parcel tape.',
      'They say the tide has turned. I am still sleeping in my shoes.',
    ],
    hunted: [
      'The law is so close that I can smell the aftershave. One more slip and we are done.',
      'I slept in the bath with one eye open. We cannot afford another.',
      'My passport is in my sock. This one has to work.',
    ],
    showdown: [
      'All or nothing. I have put on the funeral suit, which also does for parties.',
      'Level pegging, and I have chewed clean through my pipe.',
      'Last night of the run. Tomorrow we are legends or a paragraph on page nine.',
    ],
  },
  kaos: [
    'You argued over the front seat until sunrise. The police never even put their boots on.',
    'No job, just a meeting. I went into crime to avoid meetings.',
    'The van was fuelled, the door was open, and you stood in the hall saying “after you”.',
    'The Old Bill waited all night and then went home out of pity.',
    'Not one crew could you agree on. The parish council is more dangerous than you.',
  ],
  finales: {
    ligan: [
      'The money is counted and the law is out in the rain. I never doubted you, except constantly.',
      'We did it, vermin and all. Come here and be kissed on the forehead.',
      'It is over and we are standing. Tonight I sleep with both eyes.',
    ],
    aina: [
      'Blue lights at every window. And to think I gave you the good biscuits.',
      'They took me in my dressing gown. I knew someone was singing, but not that it was opera.',
      'It is over. I suspected everyone, so technically I was right.',
    ],
  },
  turned: {
    ligan: [
      'The cuffs were out when you pointed the right way. No witnesses, no case!',
      'I was already in the back of the car. Then you found the vermin, and they dropped me home.',
    ],
    aina: [
      'We had the money in our hands. Then they named the one person I could not spare.',
      'The cork was half out when they came for my nearest and dearest. Down it all came.',
    ],
  },
};
