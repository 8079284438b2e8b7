import type { Plot } from '../pack.ts';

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
  {
    premise:
      'My daughter is marrying a viscount. His people think I am in shipping, and I am paying for the cathedral.',
    gains: [
      'The cathedral is booked. The bishop drives a hard bargain, and now a Jaguar.',
      'The wedding dress is paid for. It has its own postcode.',
      'The doves are hired and briefed. Only the vows to go.',
    ],
    setbacks: [
      'The wedding has moved from the cathedral to the room above the Dog and Duck.',
      'The wedding cake is now cardboard from the second tier up.',
      'The viscount’s mother has asked to see one of my ships.',
    ],
    endings: {
      ligan:
        'My girl is a viscountess. It turns out his lot stole far more than we ever did, only earlier.',
      aina: 'The wedding went ahead. I gave her away by telephone, with a queue behind me.',
    },
  },
  {
    premise:
      'I mean to win Best Marrow at the county show. The Colonel has had it eleven years running, and honest gardening has failed.',
    gains: [
      'The marrow has a heated greenhouse and a man who reads to it.',
      'The marrow now needs its own van. The Colonel has been seen with binoculars.',
      'Two of the marrow judges have new conservatories.',
    ],
    setbacks: [
      'A slug has got at the marrow. It was dropped in by a professional.',
      'The Colonel called my marrow “a promising courgette”.',
      'The marrow has gone soft at one end, and so have I.',
    ],
    endings: {
      ligan:
        'Best Marrow. The Colonel snapped his shooting stick, and we shall be eating chutney until we die.',
      aina: 'The Colonel won again. My marrow is Exhibit C.',
    },
  },
  {
    premise:
      'I have sold Tower Bridge to a Texan. He is coming to collect, so I must either refund him or build one.',
    gains: [
      'We have one tower of the bridge. Big Dave did it from a tea towel.',
      'Both towers are up. The middle even opens, though not on purpose.',
      'The bridge wants only a lick of blue and a very large box.',
    ],
    setbacks: [
      'The Texan has sent a man to measure the bridge.',
      'The Texan has dug a river to put under it.',
      'The Texan has landed, and he has brought brothers.',
    ],
    endings: {
      ligan: 'The Texan is delighted with his bridge. He has asked what I want for Stonehenge.',
      aina: 'The Texan turned up at the real bridge with a spanner, and gave my name.',
    },
  },
  {
    premise:
      'My greyhound, Alibi, is entered for the Derby. She is eleven and dislikes running, so it will take money.',
    gains: [
      'Alibi has a personal trainer. She watched him do a lap.',
      'Three of the other dogs have been offered careers in advertising.',
      'I have come to an understanding with the hare.',
    ],
    setbacks: [
      'Alibi fell asleep in the trap at practice.',
      'Alibi was overtaken by the man who rakes the sand.',
      'Alibi has eaten the entry form, and had to lie down after.',
    ],
    endings: {
      ligan:
        'Alibi won the Derby, at a stroll, alone. There is to be an inquiry, and I have bought that too.',
      aina: 'Alibi finally ran. It was toward the police, with my slipper.',
    },
  },
  {
    premise:
      'I want a knighthood. Everybody I was at borstal with has one, and I have seen the price list.',
    gains: [
      'I have endowed a hospital wing. Only the wing, but the Palace has noticed.',
      'A man in a sash has had me to lunch and left me the bill. I am told that this is progress.',
      'My name is on the honours list, in pencil. I have been practising kneeling.',
    ],
    setbacks: [
      'The Palace has returned my hamper.',
      'I have been offered a certificate for litter picking instead.',
      'My knighthood is going to a weatherman.',
    ],
    endings: {
      ligan:
        'Arise, Sir Guzman. First time a blade has been that near my neck with good intentions.',
      aina: 'I am to be a guest of His Majesty after all.',
    },
  },
  {
    premise:
      'My brother Reg gets out soon, and I was minding his half of the money. I minded it at the casino.',
    gains: [
      'I have put a layer of real notes on top of Reg’s suitcase. The rest is Radio Times.',
      'Reg’s suitcase is real to halfway down. He was never a deep man.',
      'Reg’s suitcase is full, if I can only get it shut.',
    ],
    setbacks: [
      'Reg has written. He has been doing a lot of weights.',
      'Reg has got time off for good behaviour. It is so unlike him.',
      'Reg is at the bus stop, and he is not waiting for the bus.',
    ],
    endings: {
      ligan: 'Reg counted it twice and kissed me. He is off to the casino.',
      aina: 'I am safe from Reg at last. They have given me his old cell, still warm.',
    },
  },
  {
    premise: 'I have written a musical of my life. No theatre will touch it, so I am buying one.',
    gains: [
      'We have a theatre. It comes with a ghost, who is on half pay.',
      'The chorus is hired. Twelve bailiffs, and light on their feet.',
      'The critics have all been visited. They loved it, and it has not opened.',
    ],
    setbacks: [
      'The orchestra for my musical is now a man with spoons.',
      'My leading man has left. Big Dave knows the words, though not in order.',
      'We open in a scout hut, and the scouts have not agreed to leave.',
    ],
    endings: {
      ligan:
        'The musical is a smash. Nobody left before the end, and I hardly had to lock anything.',
      aina: 'The musical had one performance, read aloud by the prosecution. The jury hummed.',
    },
  },
  {
    premise:
      'Aunt Vi left everything to her tortoise, and to me after him. He is ninety and thriving, so I am going to law.',
    gains: [
      'I have retained a barrister with three surnames. The tortoise has gone into his shell.',
      'The tortoise’s star witness has come over to us, for lettuce and a flat.',
      'The tortoise wants to settle. He is on his way across the room to sign.',
    ],
    setbacks: [
      'The tortoise has frozen my account.',
      'The tortoise has put my rent up.',
      'The tortoise has hibernated, and the judge calls it a dignified response.',
    ],
    endings: {
      ligan: 'The estate is mine. The tortoise has appealed, and should reach the court by spring.',
      aina: 'The tortoise keeps the lot. He says that he will wait for me, and he will.',
    },
  },
  {
    premise:
      'I have been barred from the golf club over a misunderstanding with a buggy. So I am going to buy it and bar them.',
    gains: [
      'I own the first six holes. I have let the grass grow, to send a message.',
      'I have bought the bar at the golf club. The committee is drinking from the ball washer.',
      'Only the eighteenth green holds out, with the Captain on it.',
    ],
    setbacks: [
      'The golf club has put my photograph up, and not on the honours board.',
      'The Captain has named a bunker after me.',
      'The golf club has barred Mother as well, and she only does the raffle.',
    ],
    endings: {
      ligan: 'The golf club is mine. It is crazy golf now, and the Captain works the windmill.',
      aina: 'The judge turned out to be the Captain. He took a practice swing with the gavel.',
    },
  },
  {
    premise:
      'Doreen left me in the spring for a man with a conservatory. I shall win her back with a bigger one.',
    gains: [
      'The footings for the conservatory are in. For once there is nobody in them.',
      'The conservatory has a roof. Doreen has been past twice on the bus.',
      'The wicker furniture has come. Doreen has asked, through her sister, which way it faces.',
    ],
    setbacks: [
      'So far the conservatory is a cold frame.',
      'Doreen’s new man has added blinds.',
      'Doreen’s new man has been heard to say “orangery”.',
    ],
    endings: {
      ligan:
        'Doreen is home. She says that it is too hot in summer and too cold in winter, and I have never been happier.',
      aina: 'Doreen does visit. We sit either side of a great deal of glass, so I got there in the end.',
    },
  },
];
