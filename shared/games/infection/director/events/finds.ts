import type { WrittenEvent } from './event'

/** Places that may hold something. What it is depends on what the group lacks. */
export const FINDS: WrittenEvent[] = [
  {
    title: 'The Chemist’s Shutter',
    text: 'The chemist’s shutter is stuck at knee height, and the shelves behind it have not been touched. {who} is the nearest to the right shape.',
    test: ['nfa', 'wriggle under the shutter'],
    good: ['In and out, with dust to the elbows and both pockets full.', 'medicine'],
    bad: [
      '{who} gets what you came for, and then the shutter comes down like a dropped tray.',
      'medicine',
    ],
    recap: [
      '{who} wriggled into the chemist’s and out again.',
      '{who} raided the chemist’s, and brought the shutter down.',
    ],
  },
  {
    title: 'The Ambulance',
    text: 'An ambulance lies on its side across the junction. Something is strapped to the stretcher, and has not noticed {who} yet.',
    test: ['nfa', 'reach past the stretcher'],
    good: ['It turns its head a moment too late. The bag comes out by its strap.', 'medicine'],
    bad: ['It wakes, and kicks the switch for the siren. You leave the bag where it is.'],
    recap: [
      '{who} robbed an ambulance under its patient’s nose.',
      '{who} woke an ambulance’s patient, and its siren.',
    ],
  },
  {
    title: 'The Gun Cabinet',
    text: 'The farm shop has a steel cabinet in its back office, and a desk with a great many drawers. {who} starts on the drawers.',
    test: ['nfa', 'find the key'],
    good: ['It is taped under the photograph of a spaniel.', 'weapon'],
    bad: ['There is no key. There is a sledgehammer, and it takes eleven blows.', 'weapon'],
    recap: [
      '{who} found the key to a gun cabinet.',
      '{who} opened a gun cabinet with a sledgehammer.',
    ],
  },
  {
    title: 'The Checkpoint',
    text: 'The soldiers left in a hurry, and left the wire up. A kitbag hangs in the middle of it, among tin cans that someone has tied there. {who} rolls up a sleeve.',
    test: ['nfa', 'unhook the kitbag'],
    good: ['Not one can so much as turns.', 'weapon'],
    bad: ['Every can in the street rings, and the bag drops on the far side.'],
    recap: [
      '{who} fished a kitbag out of the army’s wire.',
      '{who} rang every tin can on the army’s wire.',
    ],
  },
  {
    title: 'Lost Property',
    text: 'The station’s lost property office has nine hundred umbrellas and one locked cage. {who} thinks that the hinges are on the wrong side.',
    test: ['nfa', 'lift the cage door off'],
    good: ['People lose the most surprising things on trains.', 'find'],
    bad: ['The door comes off, and takes a shelf of umbrellas with it.', 'find'],
    recap: [
      '{who} broke into Lost Property.',
      '{who} broke into Lost Property, under a fall of umbrellas.',
    ],
  },
  {
    title: 'The Parachute',
    text: 'A supply crate hangs from a lamp post by its parachute, turning slowly. One cord is taking all the weight, and {who} has a clear line to it.',
    test: ['fa', 'cut the cord with one shot'],
    good: ['The crate lands in a hedge, almost politely.', 'find'],
    bad: [
      'The shot hits the lamp post, which rings like a bell. The crate stays where it is.',
      'noise',
    ],
    recap: [
      '{who} shot down a supply crate.',
      '{who} shot at a supply crate, and hit the lamp post.',
    ],
  },
  {
    title: 'Somebody’s Cache',
    text: 'A chalk arrow points to a drain cover, and under it is written BACK BY TUESDAY. It is Friday. {who} sees a thread running from the handle.',
    test: ['nfa', 'lift the cover without pulling the thread'],
    good: ['They packed well, whoever they were.', 'find'],
    bad: ['The thread is tied to a burglar alarm. You grab what is on top.', 'find'],
    recap: [
      '{who} emptied a cache whose owner was three days late.',
      '{who} set off the alarm on somebody’s cache.',
    ],
  },
  {
    title: 'The School Nurse',
    text: 'The medical room is at the far end of the school hall, and the hall floor is covered with percussion instruments. {who} takes off their shoes.',
    test: ['nfa', 'cross the hall'],
    good: ['There is more in the cupboard than plasters.', 'medicine'],
    bad: ['It had to be the cymbals. The cupboard is worth it, just.', 'medicine'],
    recap: [
      '{who} crossed a school hall in socks.',
      '{who} crossed a school hall by way of the cymbals.',
    ],
  },
  {
    title: 'The Patrol Car',
    text: 'A police car sits in a shop window with its boot shut. The keys are on the driver, and the driver is still wearing his seat belt and trying to get out of it. {who} opens the other door.',
    test: ['nfa', 'take the keys'],
    good: ['He snaps at the air. The boot opens with a sigh.', 'weapon'],
    bad: ['He leans on the horn, and goes on leaning.'],
    recap: [
      '{who} took the keys from a policeman who had turned.',
      '{who} left a policeman leaning on his horn.',
    ],
  },
  {
    title: 'The Wedding Marquee',
    text: 'The guests have gone, and their coats are still on the rail. So is one of the guests. {who} starts at the other end.',
    test: ['nfa', 'go through the pockets'],
    good: ['Somebody came to this wedding prepared for anything.', 'find'],
    bad: ['The rail rolls away down the dance floor, and into the glasses.'],
    recap: [
      '{who} went through the pockets at a wedding.',
      '{who} sent a coat rail through a wedding’s glasses.',
    ],
  },
  {
    title: 'The Houseboat',
    text: 'A houseboat has drifted to the middle of the canal, with its curtains drawn and its larder presumably full. {who} finds a boathook.',
    test: ['nfa', 'draw the boat in'],
    good: ['It comes in without a bump. Nobody is home.', 'find'],
    bad: ['It hits the bank with a boom like a drum. You are quick about it.', 'find'],
    recap: ['{who} hooked a houseboat.', '{who} ran a houseboat into the bank.'],
  },
]
