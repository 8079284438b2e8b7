import type { Heist } from '../pack.ts';

export const jobs: readonly Heist[] = [
  {
    name: 'the dock job',
    mission: [
      'We start at the docks: one warehouse, one sleeping guard and forty crates of single malt.',
      'There is a container at the docks that nobody has missed yet. The guard has the snooker on and is not to be disturbed.',
      'The docks, tonight. A warehouse full of Stilton, behind a padlock I sold them myself.',
      'A boatload of Parmesan ties up at the docks tonight. Bring a clothes peg and a strong back.',
      'A thousand bicycles are at the docks, waiting for Customs. We are Customs.',
      'The docks first. The crane driver owes me a favour, and has promised to drop the right container.',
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
      'The cash van is due its MOT today. Guess who has opened a garage.',
      'We have painted a cash van of our own, and mean to call slightly before the real one.',
      'The cash van stops for ducks. Big Dave has obtained ducks.',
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
      'The jeweller is expecting a sweep today. He has no chimney, but he is too polite to say.',
      'Big Dave will be proposing at the jeweller, loudly and at length. You use the back door.',
      'The jeweller is stocktaking tonight. So are we.',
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
      'It is Ladies’ Day at the racetrack, and I have found a hat that will go over a safe.',
      'We have entered a horse at the racetrack. It need not win, only tow.',
      'The racetrack is having its safe replaced today. It has not been told.',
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
      'The bank is hardly ever open, so we shall call when it is shut, like everybody else.',
      'The bank turned down my loan. We are going to appeal, from underneath.',
      'Last stop, the bank. They say that they keep very little cash, and we shall make it so.',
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
