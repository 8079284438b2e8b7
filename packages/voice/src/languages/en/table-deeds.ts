import { when } from '../line.ts';
import type { Deed } from '../pack.ts';

export const tableDeeds = {
  voted_no: {
    clause: '{who} voted against the crew that {other} picked for {job}',
    about: [
      when('votedDown', '{who} sent back the crew that {other} picked, like a cold soup.'),
      '{who} voted no when {other} asked for a bit of trust.',
      'The crew that {other} put up for {job} was not good enough for {who}.',
      '{who} gave {whom} the thumbs down, very Roman.',
      '{who} dug both heels in when {other} wanted to drive. A flat no.',
      '{who} looked at the list that {other} made, sniffed, and voted no.',
    ],
    toFace: [
      'You voted against the crew that {other} picked. What did you see that I missed?',
      'You turned {whom} down over {job}. I wrote it on my cuff.',
      'Your no to {whom} is still on my mantelpiece.',
      'You said no when {other} chose. Was it the crew, or the Capo?',
      'Thumbs down to {whom}, was it? Brave little thumb.',
    ],
  },
  lone_no: {
    clause: '{who} cast the only no against the crew that {other} picked for {job}',
    about: [
      'The whole table said yes to the crew that {other} picked. Except {who}.',
      when('onlyBallot', 'One solitary no before {job}, and it came from {who}.'),
      when(
        'onlyBallot',
        'Every thumb up before {job}, and one pointing at the lino. It belongs to {who}.',
      ),
      '{who} stood alone against the table over {job}. Backbone, or instructions?',
      'Everyone fancied {job}. {who} alone lay down in front of the van.',
      '{who} voted no all alone, like someone objecting at a wedding.',
    ],
    toFace: [
      'Everybody voted for the crew from {whom} but you. Genius, or spanner?',
      'You were the only no. Chilly out on that ledge, is it?',
      'One no on the whole table, and it had your prints on it.',
    ],
  },
  no_to_own_team: {
    clause: '{who} got a place on a crew and still voted against it',
    about: [
      '{who} got a place on {job} and voted no. I have read it upside down as well.',
      '{who} would not join any crew that would have {who} as a member.',
      '{who} was already sitting in the van and voted to leave it parked.',
      '{who} was invited on {job} and sent regrets.',
    ],
    toFace: [
      'You were on that crew and still voted no. Who did you not fancy sitting next to?',
      'You got a place from {whom} and said thank you with a no. Manners.',
      'You voted against your own crew. Even I trust myself on weekdays.',
    ],
  },
  voted_yes: {
    clause: '{who} voted for the crew that {other} picked for {job}',
    about: [
      '{who} said yes to {whom} the way one accepts terms and conditions.',
      '{who} bought the crew that {other} picked without kicking the tyres.',
      when('approved', '{who} nodded through the crew for {job}. Most obliging.'),
      '{who} gave {whom} a yes. Free of charge, allegedly.',
    ],
    toFace: [
      'You voted for the crew that {other} picked. Did you read the names?',
      'You gave {whom} your yes. I hope you kept the receipt.',
      'Your yes before {job} is in my book. In pencil, for now.',
      'You trusted {whom} at the vote. How sweet.',
    ],
  },
  skipped_vote: {
    clause: '{who} did not vote on the crew that {other} picked for {job}',
    about: [
      when('onlyBallot', '{who} cast no vote before {job}. No vote, no fingerprints.'),
      'When it came to the vote, {who} was studying the ceiling.',
      '{who} has sat on the fence so long it has left a pattern. No vote at all.',
      '{who} bunked off the vote, and without a note.',
    ],
    toFace: [
      'You did not vote on the crew from {whom}. There are only the two buttons, petal.',
      'We were short of a full set of votes, and yours was not in the box.',
      'You skipped the vote. People who will not pick a side generally have one.',
    ],
  },
  votes_alike: {
    clause: '{who} and {other} voted the same way every time',
    about: [
      '{who} and {other} have voted alike every single time. Do they share a thumb?',
      '{who} and {other} vote like the two ends of a pantomime horse.',
      'Hold the votes of {who} and {other} up to the light. Carbon paper.',
    ],
    toFace: [
      'You and {other} always vote alike. Which of you is copying?',
      'You and {other} have never once voted differently. Shall I buy a hat?',
    ],
  },
  backed_failure: {
    clause: '{who} voted for the crew that botched {job}',
    about: [
      '{who} voted for the crew that botched {job}. Rotten luck, I am sure.',
      '{who} waved that crew off with a hanky, straight into the sirens.',
      'The crew that came a cropper had a warm yes from {who}.',
      '{who} gave the crew for {job} a glowing reference. Well.',
    ],
    toFace: [
      'You voted for the crew that botched {job}. Sleeping all right?',
      'Your yes sent my people straight to the Old Bill.',
      'You liked the crew for {job}. So did the police.',
    ],
  },
  foresaw_failure: {
    clause: '{who} voted against the crew that went on to botch {job}',
    about: [
      '{who} voted no, and then {job} went pear-shaped. Psychic, or well briefed?',
      '{who} had the brolly up before the rain: a no to the very crew that failed.',
      '{who} wanted no part of {job}, even before it went bang.',
    ],
    toFace: [
      'You voted no, and then {job} went wrong. How did you know?',
      'You were right about the crew for {job}. Nobody likes that.',
      'That no of yours has aged suspiciously well.',
    ],
  },
  on_failed_job: {
    clause: '{who} went along on {job} when it fell apart',
    about: [
      '{who} was there when {job} fell apart, and came home without a crease.',
      '{who} was in the van when the sirens started.',
      'I run my finger down the list for {job}, and it stops at {who}.',
      '{who} still smells of smoke from {job}.',
      'I sent {who} on {job}, and you know how that went.',
    ],
    toFace: [
      'You were there when {job} fell apart. I am not cross. I am buttering this toast very hard.',
      'You were on {job}. So was the Flying Squad. Small world.',
      'Take me through {job} again. Slowly. You were there.',
      'I sent you out on {job} and all you brought me was sirens.',
    ],
  },
  on_clean_job: {
    clause: '{who} helped to pull off {job}',
    about: [
      '{who} was spotless on {job}. So would I be, if I wanted trusting.',
      '{who} came home from {job} with a full bag and a halo.',
      '{who} is still dining out on {job}.',
    ],
    toFace: [
      'Tidy work on {job}. Do not get comfortable.',
      'You did well on {job}. Anyone can behave for one evening.',
      'You brought the lot home from {job}. I counted it anyway.',
    ],
  },
  picked_self: {
    clause: '{who} took a place on the crew while playing Capo',
    about: [
      '{who} searched high and low for a crew and found {who}.',
      '{who} was made Capo and bagged the front seat.',
      '{who} picked {who} for {job}. After a rigorous interview, no doubt.',
      'As Capo, {who} made very sure of coming along. Keen.',
    ],
    toFace: [
      'You picked yourself for {job}. Modest.',
      'They made you Capo and you gave yourself a seat. Why so eager?',
      'Your own name on your own list. I would do the same, which is what worries me.',
    ],
  },
  picked: {
    clause: '{who} got a place from {whom} on the crew for {job}',
    about: [
      '{who} was hand-picked by {whom}. What does that cost these days?',
      'Of all people, {other} wanted {who} for {job}.',
      when('approved', '{who} strolled onto the crew for {job} without queueing. In this country.'),
      '{who} got a place from {whom} and did not look a bit surprised.',
    ],
    toFace: [
      'You were picked by {whom}. Compliment, or camouflage?',
      'So {other} wanted you on {job}. Ask yourself why.',
      'You got your place from {whom}. The bill usually follows.',
      'Your name was on the list for {job}. I looked at it for some time.',
    ],
  },
  left_out: {
    clause: '{who} got no place when {other} picked a crew for {job}',
    about: [
      '{who} was benched by {whom} and took it rather too well.',
      '{who} was left holding the coats when {other} picked.',
      'When {other} made a list for {job}, {who} was not on it.',
      '{who} got passed over by {whom}, like the coffee cream.',
    ],
    toFace: [
      'You got no place when {other} picked. I would take that personally.',
      'Did you notice that {other} skipped you for {job}? I did.',
      'Benched by {whom}. That is how it started with my first wife.',
      'So {other} thinks {job} can manage without you. Ouch.',
    ],
  },
  capo_rejected: {
    clause: '{who} could not get a crew for {job} approved',
    about: [
      '{who} put up a crew and had it returned to sender.',
      'The table saw the crew from {who} and checked its pockets.',
      '{who} tried to flog us a crew for {job}. No sale.',
      when('votedDown', '{who} had a crew voted down. People can smell these things.'),
    ],
    toFace: [
      when('votedDown', 'Your crew was voted down. Stung, did it? Your ears went pink.'),
      'Your crew did not go through. What do they know that I do not?',
      when('votedDown', 'You were Capo and the table said no. I was embarrassed for us both.'),
    ],
  },
  capo_timed_out: {
    clause: '{who} let the clock run out as Capo before {job}',
    about: [
      '{who} was Capo and handed in a blank page.',
      '{who} was meant to pick a crew. We are still waiting, as for a bus.',
      '{who} let the clock run out as Capo. Guess who that suits.',
      'I gave {who} the keys, and the van never left the lock-up.',
    ],
    toFace: [
      'You were Capo and picked nobody. You had the one job.',
      'I waited for your crew until my tea grew a skin.',
      'You let the clock run out. The Yard will be sending flowers.',
    ],
  },
  waiting: {
    clause: '{who} had to wait for {whom} to pick a crew',
    about: [
      when('stillPicking', '{who} is waiting for {whom} to pick, coat already on.'),
      when('stillPicking', '{who} keeps glancing at {whom}, hoping for a place.'),
    ],
    toFace: [
      when('stillPicking', 'You are waiting for {whom} to pick. I can see your foot going.'),
      when('stillPicking', 'No crew yet, and you have no idea whether {other} wants you.'),
    ],
  },
} satisfies Record<string, Deed>;
