import type { WrittenEvent } from './event'

/** Quiet stretches, each with a question for the table. */
export const QUIET: WrittenEvent[] = [
  {
    title: 'Washing Day',
    text: 'A whole street of washing still hangs on its lines, stiff and grey. Nothing moves but the sleeves. {who}, what did you leave half done on the day that it began?',
    recap: 'In a street full of washing, {who} remembered what was left half done.',
  },
  {
    title: 'The Wall of Faces',
    text: 'The side of the library is papered with photographs, each with a number to ring. {who} stops at one of them for longer than is safe. Whose is it, and do you tell the others?',
    recap: '{who} knew one of the faces on the library wall.',
  },
  {
    title: 'Deer',
    text: 'Three deer are grazing the roundabout. They lift their heads, look you over and go on eating, so nothing is near. {who}, when did you last sleep properly, and where?',
    recap: 'There were deer on the roundabout, and {who} talked about sleep.',
  },
  {
    title: 'A Table Laid',
    text: 'You cut through a house where the table is laid for a birthday, and the candles were never lit. There is time to sit for a minute. {who}, who would you want in the empty chair?',
    recap: 'They sat down at a stranger’s birthday table, and {who} kept a chair empty.',
  },
  {
    title: 'The Last Bus',
    text: 'A bus stands at its stop with the doors open and the heater ticking. You take the back seats, out of the wind. {who}, where were you going when everything stopped?',
    recap: 'They sheltered in a bus, and {who} said where it should have been going.',
  },
  {
    title: 'Stars',
    text: 'With the street lamps out, there are more stars over the town than any of you has seen. One of them is moving, and blinking. {who}, what is the first thing that you will do if you get out?',
    recap: 'Under the stars, {who} made plans for afterwards.',
  },
  {
    title: 'The Answering Machine',
    text: 'Behind a broken window, a machine on its last battery is playing its messages to nobody. They begin cheerfully. {who}, what was the last thing that you said to someone you love?',
    recap: 'An answering machine reminded {who} of some last words.',
  },
  {
    title: 'Boots',
    text: 'Somebody has left a row of boots on a garden wall, in order of size, with a note that says HELP YOURSELF. {who}, what have you taken since this began that you are not proud of?',
    recap: 'By a row of free boots, {who} owned up to something.',
  },
  {
    title: 'The View from the Bridge',
    text: 'From the footbridge you can see the whole way that you have come, and smoke where you slept last. {who}, which of the others do you trust most, and what did they do to earn it?',
    recap: 'On the footbridge, {who} said who could be trusted.',
  },
  {
    title: 'A Short Cut',
    text: '{who} knows this street, and knows that something they have been hoping to do is only a few doors away. The others can spare five minutes. If it brings a Personal Goal within reach, play it out now.',
    recap: '{who} begged five minutes for an errand.',
  },
]
