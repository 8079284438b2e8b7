import type { Pack } from '../sv/index.ts';

const all: Pack['titles']['all'] = {
  loneNo: {
    name: 'The Lone Voice',
    words: [
      'One single NO, and the job blew up. Say "I told you so" once, and then drop it.',
      'Alone in voting NO, and alone in being right. The rest of you are buying the kebabs.',
      'Nobody else voted NO, and look how that went. Next time we listen. Maybe.',
    ],
  },
  serialSnitch: {
    name: 'The Serial Snitch',
    words: [
      "Job after job, snitched every time, and won. I'm furious and a little impressed.",
      'Snitched on every job and won. The cops must have a loyalty card.',
      'Never went on a job without snitching, and still you lot offered another go.',
    ],
  },
  crocodileTears: {
    name: 'Crocodile Tears',
    words: [
      "Voted NO on the crew, went along anyway and snitched. That's theatre, bruv.",
      'A NO in public, then a snitch in private. I nearly offered a tissue.',
      'Warned us off that crew with a NO, then made sure of being right.',
    ],
  },
  cleanHands: {
    name: 'Clean Hands',
    words: [
      'Won for the cops without snitching once. Management material, sadly.',
      'Not a fingerprint, not one snitch, and on the winning side all the same.',
      'Let others do the dirty work, and picked up the wages at the station.',
    ],
  },
  doubleBooked: {
    name: 'Double-Booked',
    words: [
      'More than one snitch on the same job. The cops had to put you on hold.',
      'Snitched on a job that was already sold. Get a shared calendar.',
      'One call would have done it. But no, everybody had to ring.',
    ],
  },
  arsonist: {
    name: 'The Arsonist',
    words: [
      'NO on the last ballot, and then chaos. Why snitch when you can strike a match?',
      'Voted us straight into chaos, and stayed to enjoy the warmth.',
      'Gave the cops a point with a NO. We never even made it to the car.',
    ],
  },
  sleeper: {
    name: 'The Long Con',
    words: [
      'Secured the first job, won our trust, then snitched. I take that personally.',
      'One flawless job, then the knife. I had already ordered the cake.',
      'Behaved beautifully, right up until we stopped looking.',
    ],
  },
  nose: {
    name: 'The Nose',
    words: [
      'Never voted for a crew that failed. Smells a cop through concrete.',
      "NO to every job that went wrong. I'm having that nose insured.",
      'Not one YES for a crew that failed. My dog should be worried.',
    ],
  },
  insideJob: {
    name: 'The Inside Job',
    words: [
      'Picked the crew as Capo, and snitched on that very job. The nerve.',
      'Planned the job, led the job, sold the job.',
      'Capo by day and tip line by night, on one and the same job.',
    ],
  },
  invisible: {
    name: 'Invisible',
    words: [
      'Snitched, and when the loyal got to point, they pointed elsewhere.',
      "Snitched right under our noses, and didn't even make the guess.",
      'Guilty as sin, and in the Last Chance the finger went straight past.',
    ],
  },
  bouncer: {
    name: 'The Bouncer',
    words: [
      'A deciding NO to a crew with a Snitch in it. Not tonight, not in those shoes.',
      'Without that NO, a Snitch rides along. Come and work my door.',
      'Stopped a dirty crew by the narrowest of margins.',
    ],
  },
  rock: {
    name: 'The Rock',
    words: [
      "Job after job, and every one came off. People like that don't grow on trees.",
      'Three jobs and not one siren. I could almost sleep.',
      'Went out again and again, and always came home with the bag.',
    ],
  },
  closer: {
    name: 'The Closer',
    words: [
      'Capo on the job that settled it. You get to ride up front.',
      'Picked the crew when it mattered most, and picked right.',
      'Put together the crew that brought it home. I take the credit, you take the title.',
    ],
  },
  shadow: {
    name: 'The Shadow',
    words: [
      'My Right Hand all along, and the Snitches guessed somebody else.',
      "The Snitches went looking for my Right Hand and found nothing. That's how it's done.",
      'Stood beside me the whole time, and the cops never noticed.',
    ],
  },
  burned: {
    name: 'The Neon Sign',
    words: [
      'The Snitches pointed straight at my Right Hand. Secret, I said. Secret.',
      'My secret Right Hand, visible all the way from the station.',
      "Named as my Right Hand, and it was true. We'll work on the poker face.",
    ],
  },
  decoy: {
    name: 'The Decoy',
    words: [
      'The Snitches came looking for my Right Hand and pointed here. Nice suit.',
      'Looked so important that the cops wasted a guess.',
      "Not my Right Hand, but the Snitches thought so. Don't let it go to your head.",
    ],
  },
  scapegoat: {
    name: 'The Scapegoat',
    words: [
      'Loyal all the way, and named by our own side. Somebody owes an apology.',
      'Did nothing wrong and got the blame anyway. Welcome to the family.',
      'The loyal got to point, and pointed at their own. It must be the face.',
    ],
  },
  jinx: {
    name: 'The Jinx',
    words: [
      "Innocent, but on one blown job after another. Don't stand so close to me.",
      'Perfectly loyal, and still the sirens came more than once. Skip the lottery.',
      'Wrong car, wrong company, and not just the once.',
    ],
  },
  blueEyed: {
    name: 'Born Yesterday',
    words: [
      'YES to every crew, however it went. I have a bridge for sale.',
      "Voted YES on everything. There's a second button, just so it's been said.",
      'Trusted every crew that was put up. Beautiful. Expensive, but beautiful.',
    ],
  },
  brakePad: {
    name: 'The Handbrake',
    words: [
      'NO to nearly everything. Ordering pizza together must be a joy.',
      'NO, NO and NO again. Even I trust more people than that.',
      "Wore out the NO button. It's coming out of the wages.",
    ],
  },
  benchWarmer: {
    name: 'The Benchwarmer',
    words: [
      'Not on a single job. But the sofa has never been better guarded.',
      'Never got to ride along. Somebody has to water the plants.',
      'No jobs at all. The balaclava still has its price tag on.',
    ],
  },
};

export const titles: Pack['titles'] = {
  heading: '🎖 <b>Before you go, I have some titles to hand out.</b>',
  kept: (list) => `🎖 Titles: ${list}`,
  all,
};
