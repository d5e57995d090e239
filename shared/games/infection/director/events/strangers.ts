import type { WrittenEvent } from './event'

/** People on the road, who go their own way afterwards. */
export const STRANGERS: WrittenEvent[] = [
  {
    title: 'Dot and her Pram',
    text: 'An old woman is pushing a pram full of batteries up the middle of the road. She does not take money, she says, but she will take news. She looks at {who}.',
    test: ['nfa', 'tell her something worth having'],
    good: ['She nods slowly, and digs under the batteries.', 'find'],
    bad: ['She has heard it, and says what she thinks of you at the top of her voice.'],
    recap: [
      '{who} traded news with Dot and her pram.',
      'Dot and her pram had heard {who}’s news already.',
    ],
  },
  {
    title: 'The Boy at the Checkpoint',
    text: 'A boy in a police jacket down to his knees tells you to halt. He has held this barrier alone for nine days, and his hands are shaking. {who} steps forward.',
    test: ['nfa', 'tell him that he is relieved'],
    good: ['He salutes, hands over the post’s equipment, and goes to find his aunt.', 'weapon'],
    bad: ['He blows his whistle, as he was told to, and does not stop.'],
    recap: [
      '{who} relieved a boy who had held a barrier for nine days.',
      'A boy at a barrier blew his whistle at {who}.',
    ],
  },
  {
    title: 'Sister Agnes',
    text: 'A nun sits on the chapel steps with a shotgun and a list. She asks {who} to roll up both sleeves, and to say truthfully whether any of you is bitten.',
    test: ['nfa', 'satisfy her'],
    good: ['She puts the list away, and fetches the convent’s medicine tin.', 'medicine'],
    bad: ['She fires once, over your heads, and you take the hint.'],
    recap: ['{who} passed Sister Agnes’s inspection.', 'Sister Agnes fired over {who}’s head.'],
  },
  {
    title: 'The Man on the Balcony',
    text: 'A man in a dressing gown calls down that he has plenty of everything, and only wants the one in his garden seen to. It was his brother. He cannot watch, and asks {who} to be quick.',
    test: ['fa', 'make it clean'],
    good: ['After a while, a basket comes down on a string.', 'find'],
    bad: ['It takes three tries. The balcony door slides shut.', 'noise'],
    recap: [
      '{who} did a last kindness for a man’s brother.',
      'It took {who} three tries to put a man’s brother to rest.',
    ],
  },
  {
    title: 'The Midwife',
    text: 'A woman on a bicycle is going the wrong way, into town, because someone there is due this week. Her chain has come off, and she asks {who} to hurry.',
    test: ['nfa', 'mend the chain'],
    good: ['She shares what is in her bag, and rings her bell once, very softly.', 'medicine'],
    bad: ['The bicycle falls over, into a stack of crates. She goes on, on foot.'],
    recap: ['{who} mended a midwife’s bicycle.', '{who} could not mend a midwife’s bicycle.'],
  },
  {
    title: 'The Toll',
    text: 'Three men with cricket bats have put a sofa across the bridge, and say that there is a toll. The one in the middle seems to know {who}.',
    test: ['nfa', 'talk a way across'],
    good: [
      'It turns out that they owe you a favour, or can be made to think so. They move the sofa.',
    ],
    bad: ['You get across, and {who} pays the toll in bruises.', 'hit'],
    recap: [
      '{who} talked three men and a sofa off a bridge.',
      '{who} paid a bridge toll in bruises.',
    ],
  },
  {
    title: 'Mina',
    text: 'A girl of about twelve is sitting on a pillar box. She does not speak. She looks at the two streets ahead, and then at {who}, and waits to be understood.',
    test: ['nfa', 'understand her'],
    good: [
      'She meant the left. There is a rucksack in a doorway there, and when you look back she has gone.',
      'find',
    ],
    bad: ['She meant the other left.'],
    recap: [
      '{who} understood Mina, who does not speak.',
      '{who} misunderstood Mina, who does not speak.',
    ],
  },
  {
    title: 'The Radio Ham',
    text: 'A voice from an attic says that he can get you on the list for the rescue, if someone will climb up and turn his aerial. {who} has the head for it.',
    test: ['nfa', 'turn the aerial'],
    good: [
      'He admits that there is no list, and is so ashamed that he gives you something real.',
      'find',
    ],
    bad: ['The aerial comes down through the conservatory. There was no list anyway.'],
    recap: [
      '{who} turned an aerial, for a place on a list that did not exist.',
      '{who} dropped an aerial through a conservatory.',
    ],
  },
  {
    title: 'Big Col',
    text: 'A very large man shows you a bite on his arm. It is nine days old, he says, and he feels fine, and nobody will stand near him. He holds out his hand to {who}.',
    test: ['nfa', 'shake it without flinching'],
    good: [
      'He wipes his eyes. He will not come with you, just in case, but he wants you to have this.',
      'weapon',
    ],
    bad: ['He sees the flinch. He walks off down the middle of the road, singing.'],
    recap: [
      '{who} shook Big Col’s bitten hand.',
      '{who} flinched from Big Col, and he went away singing.',
    ],
  },
  {
    title: 'The Dentist',
    text: 'A man in a clean white coat offers to look you over. He says that he is a surgeon. {who} has noticed the little mirror in his pocket.',
    test: ['nfa', 'be tactful about it'],
    good: ['He is so glad to stop pretending that he opens the drugs cupboard.', 'medicine'],
    bad: ['He is a surgeon, he shouts after you, a dental surgeon, and it carries for streets.'],
    recap: ['{who} was tactful to a dentist.', '{who} offended a dentist.'],
  },
]
