import { when } from '../line.ts';
import type { Deed } from '../pack.ts';

export const contradictionDeeds = {
  broke_promise: {
    clause: '{who} promised a {promised} and then voted {cast} before {job}',
    about: [
      '{who} promised a {promised} and voted {cast}. The mouth and the thumb are living apart.',
      '{who} said {promised} in the parlour and {cast} in the booth. I have had straighter dealings with estate agents.',
      'Before {job}, {who} advertised a {promised}. What came in the post was a {cast}.',
      '{who} gave us a solemn {promised}. It lasted all the way to the button, where it became a {cast}.',
      'A {promised} on the menu and a {cast} on the plate. That is how {who} votes.',
      when('promisedJa', '{who} promised a yes with one hand and voted no with the other.'),
      when('promisedNej', '{who} was all set to vote no. Then it was yes. Who rang in between?'),
    ],
    toFace: [
      'You promised a {promised} and voted {cast}. I have ears and eyes, and they compare notes.',
      'You said {promised}. Your thumb said {cast}. Which of you should I be talking to?',
      'Your {promised} before {job} turned into a {cast} on the way to the button. Slippery floor?',
      'I had already had your {promised} framed. Then you voted {cast}.',
    ],
  },
  rival_claims: {
    clause: 'both {who} and {other} claimed to be the Right Hand',
    about: [
      'Both {who} and {other} claim to be my Right Hand. I have counted, and I only have the one.',
      '{who} claims to be the Right Hand. So does {other}. What am I, an octopus?',
      'Two applicants for the post of Right Hand, {who} and {other}, and both say they have already got it.',
      '{who} and {other} have come to the party in the same frock, and it says Right Hand on it.',
      '{who} answers to Right Hand, and so does {other}. At least one of them is in panto.',
    ],
    toFace: [
      'You call yourself the Right Hand. So does {other}. Will you toss for it?',
      'You and {other} both want to be my Right Hand. I have only the one glove.',
      'You and {other} have bagged the same title, Right Hand. It is getting crowded in that sleeve.',
    ],
  },
  rival_reports: {
    clause: '{who} and {other} gave opposite reports of an investigation of {third}',
    about: [
      '{who} and {other} both claim to have had {third} investigated, and the answers point opposite ways.',
      'Two investigations of {third}, two different answers, one from {who} and one from {whom}. Somebody needs an optician.',
      '{who} and {other} say they have looked into {third}. One says hang, the other says knight.',
    ],
    toFace: [
      'You and {other} both investigated {third}, you say, and got different answers. Who had the binoculars backwards?',
      'Your account of investigating {third} does not go with the one from {whom}.',
    ],
  },
  two_reports: {
    clause: '{who} reported two different investigations, with only one allowed',
    about: [
      '{who} has reported two different investigations. You get one. I do not run a loyalty card.',
      'One investigation a head is the rule. {who} has declared two. Duty free?',
      '{who} has two stories about one investigation. I would pick a favourite.',
    ],
    toFace: [
      'You have reported two different investigations. I hand out one each. Where did you buy the other?',
      'Your investigation now comes in two editions. Which do I put in the file?',
    ],
  },
  flipped: {
    clause: '{who} first vouched for {whom} and then accused {whom}',
    about: [
      'First {who} vouched for {whom}. Then out came the finger. I have had milk last longer.',
      '{who} trusted {whom} right up until it was time to point. Turns like a black cab.',
      '{who} has gone from defending {whom} to prosecuting. Same wig, other table.',
      '{who} gave {whom} a pat on the back. It turns out that was for measuring.',
      '{who} has stopped trusting {whom} and started pointing. Not even a month in lieu.',
    ],
    toFace: [
      'First you vouched for {whom}, then you pointed. What happened on the way?',
      'You trusted {whom}, and now it is quite the reverse. You are making me carsick.',
      'You have turned on {whom}. New information, or new instructions?',
    ],
  },
  came_round: {
    clause: '{who} first accused {whom} and then vouched for {whom}',
    about: [
      'First {who} accused {whom}. Now it is all trust. What did that cost?',
      '{who} suspected {whom} and has since seen the light. I must have missed the tambourines.',
      '{who} has gone from accusing {whom} to giving references. Somebody has had a hamper.',
      '{who} has dropped the case against {whom} and joined the defence.',
    ],
    toFace: [
      'First you accused {whom}, now you vouch. Who paid for dinner?',
      'You forgave {whom} quickly. I am still not speaking to people from infant school.',
      'So you trust {whom} now. That is not what you said before, and I keep everything.',
    ],
  },
  backed_suspect: {
    clause: '{who} accused {whom} and still voted to send {whom} on {job}',
    about: [
      '{who} accuses {whom} and still voted to send {whom} on {job}. You add that up.',
      '{who} suspects {whom}, we are told. Yet it was thumbs up with {whom} on the list.',
      '{who} warns us off {whom} with the mouth and waves {whom} through with the thumb.',
      '{who} calls {whom} a fire risk, and voted to hand {whom} the matches.',
      '{who} pointed at {whom}, yet voted yes to {whom} for {job}. Terrified, clearly.',
    ],
    toFace: [
      'You accuse {whom} and vote for a crew with {whom} on it. Which did you mean?',
      'You suspect {whom}, but {other} would do nicely for {job}. Explain it slowly.',
      'You warned us about {whom} and still voted for the crew. Is that how you lock your bike?',
      'Your finger says no to {whom} and your thumb says yes. They are on the same hand, petal.',
    ],
  },
  picked_suspect: {
    clause: '{who} accused {whom} and then picked {whom} for {job}',
    about: [
      '{who} accused {whom}, and then as Capo picked {whom}. I have drawn a diagram and it has not helped.',
      'First {who} suspects {whom} in front of everybody. Then comes a place on the crew. Unusual recruiting.',
      '{who} had the whole table to choose from and took {whom}, the chief suspect.',
    ],
    toFace: [
      'You accused {whom} and then picked {whom} for {job}. Keeping your enemies close, or your friends?',
      'You suspect {whom} so much that you handed over a place on your crew. Harsh.',
    ],
  },
  pact: {
    clause: '{who} and {other} vouched for each other',
    about: [
      '{who} vouches for {whom}, and {other} for {who}. Two drunks holding each other up.',
      '{who} and {other} have acquitted each other. It does save on juries.',
      '{who} and {other} trust each other, quite openly. In my trade that is a cartel.',
      '{who} and {other} are using each other as an alibi. Pull one and the other unravels.',
      '{who} and {other} have given each other five stars. I never believe those reviews.',
    ],
    toFace: [
      'You vouch for {whom} and {other} vouches for you. Sweet. Which of you has the knife?',
      'You and {other} trust each other, I hear. Both my divorces began that way.',
      'You and {other} have started a little club for the trustworthy. What are the subs?',
    ],
  },
  talked_about: {
    clause: '{who} cast suspicion on {whom}',
    about: [
      '{who} has accused you in front of everybody. I thought it should come from a friend.',
      '{who} has had your name in their mouth, and did not care for the taste.',
      '{who} suspects you, and is not being discreet about it.',
      'Itch between the shoulder blades? That will be {who}, pointing.',
      '{who} has put you on a list. Not the Christmas one.',
      '{who} has cast you as the butler in this little mystery.',
      when(
        'repeated',
        '{who} has accused you again and again. It is like having a fan, backwards.',
      ),
    ],
    toFace: [],
  },
  reported_on: {
    clause: '{who} claimed to have investigated {whom} and struck oil',
    about: [
      '{who} is going about with an investigation, and says that it sinks you. I have not seen the paperwork.',
      '{who} claims to have looked into you, and is telling everyone that it was not pretty.',
      'According to {who}, you failed your investigation. Will you appeal, or shall I ring Big Dave?',
    ],
    toFace: [],
  },
  wanted_off: {
    clause: '{who} did not want {whom} on the crew',
    about: [
      '{who} did not want you on the crew. Said so aloud, what is more.',
      '{who} has been lobbying for you to stay at home. For your chest, no doubt.',
      'If {who} had the say, you would be minding the coats.',
      '{who} felt the crew would be nicer without you. I am only the postman.',
    ],
    toFace: [],
  },
} satisfies Record<string, Deed>;
