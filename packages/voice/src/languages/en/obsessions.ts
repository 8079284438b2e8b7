import type { VoicePack } from '../pack.ts';

export const obsessions: VoicePack['obsessions'] = [
  [
    'PS. Next door has a new garden gnome. It faces my kitchen.',
    'PS. The gnome has a fishing rod and no pond. What is it fishing for?',
    'PS. I have brought the gnome in for questioning. Hard as nails.',
    'PS. Next door has replaced the gnome. Same face. They have reserves.',
    'PS. I have bought a pointed hat. I am going in undercover.',
  ],
  [
    'PS. An ice cream van has started coming down our road. In this weather.',
    'PS. I asked the ice cream man for a cornet and he had to look it up.',
    'PS. The ice cream van has a second aerial now.',
    'PS. The ice cream van played my wedding song. They have been through the albums.',
    'PS. I have bought the ice cream van. There was a man in the freezer, with headphones.',
  ],
  [
    'PS. My budgie said “allegedly” this morning. I never taught him that.',
    'PS. The budgie goes very still when I am on the phone.',
    'PS. I have been feeding the budgie false information. And millet.',
    'PS. Somebody has bought the budgie a new mirror. Two-way, I expect.',
    'PS. The budgie has gone. New name, new cage, somewhere up north.',
  ],
  [
    'PS. The window cleaner came twice this week. They were not that dirty.',
    'PS. The window cleaner has no bucket. I have only just realised.',
    'PS. I have had the windows bricked up. Your move, Colin.',
    'PS. Colin is out there cleaning the bricks.',
    'PS. I have asked Colin in. One gets lonely.',
  ],
  [
    'PS. Seven across today was “nabbed”. Coincidence, no doubt.',
    'PS. The crossword again. Four down was my middle name.',
    'PS. I have started filling in the crossword wrong, to throw them off.',
    'PS. My wrong answers fitted. All of them.',
    'PS. I have written to the crossword, offering terms.',
  ],
  [
    'PS. There is a swan in the park that looks at me as if we had met.',
    'PS. Swans belong to the Crown, you know. That makes it staff.',
    'PS. I offered the swan a bribe. Wholemeal. It wants more.',
    'PS. The swan was at my bus stop.',
    'PS. The swan and I have an arrangement. I no longer go outside.',
  ],
  [
    'PS. My kettle has started clicking off early. As if it had heard enough.',
    'PS. The kettle whistles whenever I name a name.',
    'PS. I have taken the kettle for a long drive. We shall say no more.',
    'PS. The toaster knows what I did.',
    'PS. Cold tea and raw bread from now on. Safe, though.',
  ],
  [
    'PS. The vicar said he hoped to see more of me. How much has he seen?',
    'PS. Sunday was the sermon on the thief. He did the voice. My voice.',
    'PS. I have joined the flower rota, to get near his files.',
    'PS. The vicar says he answers to a higher authority. So it goes right to the top.',
    'PS. I have confessed to a few small things, to see where they turn up.',
  ],
  [
    'PS. My tailor measured my wrists today. For a waistcoat.',
    'PS. There is a spare button in my new jacket. I have been addressing it politely.',
    'PS. I have cut off all my buttons. It is breezy but private.',
    'PS. My tailor asked how I feel about stripes.',
    'PS. I am conducting business in a bath towel until further notice.',
  ],
  [
    'PS. There is a traffic cone outside my house. There are no roadworks.',
    'PS. The cone is closer.',
    'PS. Three cones. They have sent for backup.',
    'PS. I put a cone on my head and stood among them all night. They gave nothing away.',
    'PS. The council has collected me. Back soon.',
  ],
];
