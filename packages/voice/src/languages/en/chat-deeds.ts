import { when } from '../line.ts';
import type { Deed } from '../pack.ts';

export const chatDeeds = {
  defensive: {
    clause: '{who} pleaded innocent with suspicious energy',
    about: [
      '{who} has alibis for things I had not thought of yet.',
      '{who} has sworn on so many graves that the vicar has complained.',
      '{who} keeps denying it. I am dying to find out what.',
      '{who} protests like a dog beside a burst cushion.',
      '{who} has been pleading not guilty to the furniture.',
    ],
    toFace: [
      'You do a lot of explaining, for someone I have not asked anything.',
      'Every time you swear you are innocent, my eye twitches.',
      'Lovely defence you have been putting up. Did you have it ready?',
      'You deny things beautifully. That takes practice.',
    ],
  },
  chaotic: {
    clause: '{who} made a great deal of noise about nothing',
    about: [
      '{who} is all bells and no fire engine.',
      '{who} is playing the fool, and nobody searches the fool.',
      '{who} carries on like a wasp in a biscuit tin.',
      '{who} makes such a racket that a person cannot think. Handy, that.',
    ],
    toFace: [
      'All that whooping of yours. I cannot hear myself suspect.',
      'You are a one-person hen party out there. What is it covering?',
      'Very amusing, your carry-on. So is a magician, while he takes your watch.',
      'You have been bouncing off my walls. Sugar, or guilt?',
    ],
  },
  chatty: {
    clause: '{who} did a great deal of talking',
    about: [
      '{who} could talk the hind legs off a police horse.',
      '{who} rabbits on as if paid by the yard.',
      '{who} has not drawn breath since breakfast.',
      '{who} has a view on everything. You could hide a piano in all that chat.',
    ],
    toFace: [
      'You have had plenty to say today. Things fall out of an open mouth.',
      'You do go on, treasure. I put the kettle on and you were still going.',
      'I hear you more than I hear my own knees.',
    ],
  },
  calm: {
    clause: '{who} kept a pleasant tone',
    about: [
      '{who} sounds so very nice. I had a solicitor like that.',
      '{who} seems to have the pulse of a tortoise. It is unnatural.',
      '{who} chats away as if this were a garden centre.',
      '{who} is as mild as a korma, and I have been hurt by a korma.',
    ],
    toFace: [
      'You are ever so pleasant out there. Stop it, it frightens me.',
      'You sound like the shipping forecast. Saving up?',
      'You pick your words like the last chocolates in the box.',
      'Such a gentle manner you have. This is a gang, not the bowls club.',
    ],
  },
  never_spoke: {
    clause: '{who} never said a word in the group',
    about: [
      'Not a dicky bird from {who} since we began.',
      '{who} has yet to say a word. I have had more out of a hatstand.',
      '{who} just sits there listening. That is my job.',
      'I could not tell you what {who} sounds like, and it keeps me up.',
      '{who} has been giving us a no-comment interview from the start.',
    ],
    toFace: [
      'You have not said a word out there. Saving your voice for the witness box?',
      'Nothing from you so far. I fill in the blanks myself, and I have a nasty imagination.',
      'You keep silent like a professional. Who trained you?',
      'Not a peep out of you. Shy, or taking minutes?',
    ],
  },
  long_silence: {
    clause: '{who} stayed silent for ages while the rest talked',
    about: [
      '{who} popped out ages ago. Nobody needs that long for a pint of milk.',
      when('othersTalk', 'Everyone is talking but {who}. I have put a dust sheet over the chair.'),
      'We have not heard from {who} since roughly the Blitz.',
      '{who} has been gone long enough to give a full statement.',
    ],
    toFace: [
      'Long time since you piped up. Poor signal in the interview room?',
      'The others talk and you do not. Where have you been, and were there biscuits?',
      'You have been silent so long that I nearly let your room.',
    ],
  },
  went_quiet: {
    clause: '{who} used to talk and then went much quieter all at once',
    about: [
      when(
        'silentToday',
        '{who} used to be good for a natter. Now, nothing. Like a meter running out.',
      ),
      '{who} has clammed up overnight. Clams have reasons.',
      'There was no stopping {who} before. Today I can hear the clock.',
      'Somebody has put a tea towel over {who}, like a parrot.',
    ],
    toFace: [
      'You used to have such a lot to say. Who advised you to stop?',
      'You have gone quiet on me, and I do notice a draught.',
      when('silentToday', 'Yesterday a town crier, today a Trappist. What happened to you?'),
    ],
  },
  fading: {
    clause: '{who} said less and less with every job',
    about: [
      '{who} says less with every job, like a guest edging toward the coats.',
      '{who} is fading like a seaside town.',
      'We get a little less of {who} each day. Same as the chocolate bars.',
    ],
    toFace: [
      'You say a bit less every day. Did you think I would not miss it?',
      'You are tiptoeing out of the conversation, shoes in hand.',
      'You are dwindling, sunshine. I shall need my ear trumpet next.',
    ],
  },
  lashed_out: {
    clause: '{who} suddenly started accusing people much harder than before',
    about: [
      '{who} has turned, like a swan. Accusations everywhere.',
      '{who} has suddenly taken up prosecuting.',
      '{who} came out swinging today. Things do, when they are cornered.',
      'Something has got into {who}, and it bites.',
    ],
    toFace: [
      'You have started biting people properly. You were never like this.',
      'All these accusations, all of a sudden. Who trod on your tail?',
      'You went to bed a member of the public and got up a magistrate.',
    ],
  },
  woke_up: {
    clause: '{who} barely spoke before and then would not stop',
    about: [
      '{who} barely said good morning before. Now it is a lecture tour.',
      '{who} has found a voice all of a sudden. I wonder who lent it.',
      '{who} has come out of hibernation, and with opinions.',
    ],
    toFace: [
      'So you can talk. Why today, I ask myself?',
      'It used to be like pulling teeth with you. Now I cannot find the tap.',
      'You have perked up remarkably. Had some news?',
    ],
  },
} satisfies Record<string, Deed>;
