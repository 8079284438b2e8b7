import { when } from '../line.ts';
import type { Deed } from '../pack.ts';

export const statementDeeds = {
  accuses: {
    clause: '{who} pointed the finger at {whom}',
    about: [
      '{who} has tried {whom}, passed sentence and gone to lunch.',
      '{who} is fitting {whom} up, and not even using a tape measure.',
      '{who} has a theory, and the theory is {whom}.',
      '{who} wants {whom} in the dock, and has brought sandwiches for the trial.',
      '{who} has caught a whiff of something off {whom}. Whoever smelt it, as the poet says.',
      '{who} has pegged {whom} out on the line for the whole street to see.',
      when('repeated', '{who} has been at {whom} like a terrier at a trouser leg.'),
      when('repeated', 'If it rained tomorrow, {who} would blame {whom}.'),
      when('repeated', '{who} cannot pass the salt without accusing {whom}.'),
      when('repeated', '{who} has thrown enough mud at {whom} to start an allotment.'),
    ],
    toFace: [
      'You had a go at {whom}. Evidence, or just a hobby?',
      'You would dearly love me to look at {whom}. So naturally I am looking at you.',
      'What did {other} ever do to you? Be specific, I collect these.',
      'You have it in for {whom}. It is rude to point, but do carry on.',
      'You have made your mind up about {whom}. Must be restful.',
      when('repeated', 'You go after {whom} like a traffic warden on commission.'),
      when('repeated', 'You keep coming back to {whom}, like a tongue to a bad tooth.'),
    ],
  },
  feud: {
    clause: '{who} and {other} accused each other',
    about: [
      '{who} and {other} are going at it like Punch and Judy.',
      '{who} blames {whom}, who blames {who}. It is Wimbledon without the strawberries.',
      '{who} and {other} have a lovely row going. Almost rehearsed.',
      '{who} and {other} have accused each other. I would not seat them together at a wedding.',
    ],
    toFace: [
      'You and {other} are squabbling like heirs at a will reading.',
      'You accuse {whom}, {other} accuses you. I am inclined to believe you both.',
      'They can hear you and {other} from the car park.',
    ],
  },
  same_target: {
    clause: 'both {who} and {other} went after {third}',
    about: [
      '{who} and {other} are both pointing at {third}, like a pair of gun dogs.',
      '{who} and {other} have gone halves on a scapegoat, namely {third}.',
      '{who} accuses {third}, and {other} supplies the harmony.',
    ],
    toFace: [
      'You and {other} both picked on {third}. Who proposed to whom?',
      'You and {other} are hunting {third} between you. Very cosy.',
    ],
  },
  vouches: {
    clause: '{who} vouched for {whom}',
    about: [
      '{who} vouches for {whom}. I would not vouch for myself.',
      '{who} trusts {whom}, and says so. How does anyone get that sure, in this company?',
      '{who} has stood bail for {whom}. Never read the small print.',
      '{who} has put a halo on {whom}. I wonder which lorry it fell off.',
      '{who} has acquitted {whom} single-handed. The judge had not even got his wig on.',
      when('repeated', '{who} keeps vouching for {whom}. Is it a sponsorship?'),
    ],
    toFace: [
      'You vouched for {whom}. If it goes wrong, the bill comes to you.',
      'So you trust {whom}. I trusted a roofer once.',
      'You have staked your good name on {whom}. You only have the one.',
      'Nice that you believe in {whom}. What do you know that I do not?',
      'You gave {whom} a clean bill of health. Generous, with my money.',
    ],
  },
  claims_role: {
    clause: '{who} claimed to be the Right Hand',
    about: [
      '{who} claims to be my Right Hand. One does not usually have it put on a T-shirt.',
      '{who} has laid claim to being the Right Hand. Brave or invented, I shall not say which.',
      '{who} is going about answering to Right Hand. Anybody can buy a badge.',
    ],
    toFace: [
      'You called yourself the Right Hand in public. True or not, that is a target on your back.',
      'The Right Hand, you say. I neither nod nor shake my head. I have a stiff neck.',
      'You have announced yourself as the Right Hand. The Old Bill can read too, you know.',
    ],
  },
  claims_loyalty: {
    clause: '{who} claimed to be on our side',
    about: [
      '{who} can be trusted, according to a statement from {who}.',
      '{who} claims to be on our side. It says “fresh” on garage sandwiches, too.',
      '{who} has been found innocent, after a thorough inquiry by {who}.',
    ],
    toFace: [
      'You say you are on my side. They all do. That is why it is so crowded over here.',
      'You have declared yourself innocent. Lovely, I can go home.',
      'Thank you for letting us know you are one of the nice ones. I shall put it on the pile.',
    ],
  },
  claims_guilt: {
    clause: '{who} owned up to snitching, in jest or not',
    about: [
      '{who} has owned up to snitching. A joke, of course. Best hiding place there is.',
      '{who} has confessed, quite openly. Either wit or the worst cover in London.',
    ],
    toFace: [
      'You called yourself a Snitch out there. How I laughed. Then I changed the locks.',
      'Your little confession was a joke, was it? People try that at customs, once.',
    ],
  },
  reports_spaning: {
    clause: '{who} claimed to have an investigation that damns {whom}',
    about: [
      '{who} is waving an investigation that is meant to sink {whom}. Nobody else has seen the paperwork.',
      '{who} claims to have had {whom} investigated and got a bite. I have heard anglers before.',
      'According to {who}, the investigation of {whom} was bad news. According to {who}.',
    ],
    toFace: [
      'You say your investigation sinks {whom}. That is your word, and only yours.',
      'You have shopped {whom} on the strength of an investigation. I hope you had it the right way up.',
    ],
  },
  reports_clean: {
    clause: '{who} claimed to have an investigation that clears {whom}',
    about: [
      '{who} claims to have had {whom} investigated and found not a speck. Friends do dust for each other.',
      '{who} says an investigation clears {whom}. Handsome certificate. Home-made, but handsome.',
      'According to {who}, {other} sailed through an investigation. So did my van, at my cousin’s garage.',
    ],
    toFace: [
      'You say your investigation clears {whom}. Same boat now, and you are rowing.',
      'You have laundered {whom} with an investigation, in public. We shall see if it shrinks.',
    ],
  },
  promises_vote: {
    clause: '{who} promised to vote {promised} before {job}',
    about: [
      '{who} has promised a {promised} before {job}. Promises are free, which is why people have so many.',
      '{who} has announced a {promised} in advance. I shall compare it with the receipt.',
      '{who} has been trailing a {promised}. For whose benefit, I wonder?',
    ],
    toFace: [
      'You have promised a {promised}. I wrote it down, with the good pen.',
      'A {promised} before {job}, you said. I forget birthdays, but never those.',
      'You have told the room to expect a {promised}. Now I have something to mark.',
    ],
  },
  kept_promise: {
    clause: '{who} promised a {promised} before {job} and kept to it',
    about: [
      '{who} promised a {promised} and voted {promised}. That is how you build trust, if you have a use for it.',
      '{who} kept a promise to vote {promised}. In my trade that is a symptom.',
      '{who} said {promised} and meant {promised}. I do not know how to handle such people.',
    ],
    toFace: [
      'You promised a {promised} and kept to it. What are you saving the lie for?',
      'You said {promised} and voted {promised}. Would you like a sticker?',
      'Your {promised} before {job} arrived just as promised. You should run the railways.',
    ],
  },
  wants_on_team: {
    clause: '{who} wanted {whom} on the crew',
    about: [
      '{who} wanted {whom} on the crew. Agents generally take a cut.',
      '{who} has been canvassing for {whom}. All it lacks is a rosette.',
      '{who} held the van door open for {whom}. Charming. But why {whom}?',
      '{who} put in a good word to get {whom} a seat. Good words are seldom free.',
    ],
    toFace: [
      'You wanted {whom} on the crew. Are you on commission?',
      'You put {whom} forward. I do remember who recommends whom.',
      'So you fancied {whom} for the van. Friendship, or logistics?',
    ],
  },
  volunteers: {
    clause: '{who} asked for a place on the crew',
    about: [
      '{who} has asked for a place on the crew. Nobody is that keen on work.',
      '{who} put a hand up to come along. I never did trust the front row.',
      '{who} has been warmly recommended for the crew, by {who}.',
    ],
    toFace: [
      'You asked to come along. What is it in that van that you like so much?',
      'You volunteered. The last time somebody did that, I lost a Transit.',
      'You want to be on the crew, I hear. So does Scotland Yard.',
    ],
  },
  wants_off_team: {
    clause: '{who} wanted {whom} kept off the crew',
    about: [
      '{who} wanted {whom} off the crew. And who is to have that seat, I wonder?',
      '{who} has been playing doorman, and turned {whom} away for wearing trainers.',
      '{who} thought {other} should stay at home. Kindness, or tidying up?',
      '{who} has tried to cross {whom} off the guest list.',
    ],
    toFace: [
      'You did not want {whom} on the crew. Something you know, or something you want no witness to?',
      'You tried to bench {whom}. I had not realised I employed a manager.',
      'So {other} should stay at home, you felt. These things get back to people, treasure.',
    ],
  },
  begs_off: {
    clause: '{who} asked to be left off the crew',
    about: [
      '{who} asked to be excused from the crew. Who says no to money?',
      '{who} wanted to sit one out. A good place to sit, if you know where the bang will be.',
    ],
    toFace: [
      'You asked to sit one out. Bad back, or bad conscience?',
      'You did not want to come. I am trying not to take it personally, and failing.',
    ],
  },
  says_away: {
    clause: '{who} sent apologies for absence',
    about: [
      '{who} has sent apologies for absence. An alibi in advance, very professional.',
      '{who} let it be known that there were other things to do. Other than me!',
    ],
    toFace: [
      'You told us you would be away. Very proper. I kept your chair warm and went through your coat.',
      'Your leave is granted. I am a modern employer.',
    ],
  },
} satisfies Record<string, Deed>;
