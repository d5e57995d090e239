import type { WrittenEvent } from './event'

/** How a Fight begins. */
export const FIGHTS: WrittenEvent[] = [
  {
    title: 'The School Bell',
    text: 'Somewhere a bell goes for the end of lessons, on a timer that nobody has told. The doors of the school bang open.',
    recap: 'came out of school at the bell',
  },
  {
    title: 'The Queue',
    text: 'They are standing in a line outside the post office, quite patiently. Then the last one turns round, and the turn passes up the line.',
    recap: 'left their queue at the post office',
  },
  {
    title: 'Rain on the Roof',
    text: 'You take it for rain at first, on the roof of the bus shelter. But the road is dry.',
    recap: 'came over the roof of a bus shelter',
  },
  {
    title: 'The Heap',
    text: 'What you took for a heap of coats outside the charity shop gets up, one coat at a time.',
    recap: 'got up from a heap of coats',
  },
  {
    title: 'Match Day',
    text: 'They come round the corner all in the same scarves, filling the street from wall to wall. They have not forgotten how to run together.',
    recap: 'filled the street in their football scarves',
  },
  {
    title: 'The Lorry',
    text: 'The back of the lorry is bolted, and someone has painted DO NOT on it and got no further. The bolt is held by one screw.',
    recap: 'burst out of a lorry',
  },
  {
    title: 'Low Tide',
    text: 'The mud along the river is dotted with what look like mooring posts. The nearest pulls one foot free.',
    recap: 'waded out of the river mud',
  },
  {
    title: 'The Ringtone',
    text: 'A phone begins to play a cheerful tune in the gutter at your feet. All down the street, the curtains move.',
    recap: 'answered a ringing phone',
  },
  {
    title: 'The Runner',
    text: 'A man sprints past you without a word, and without a shoe. You have a moment to wonder what he was running from.',
    recap: 'came on the heels of a man with one shoe',
  },
  {
    title: 'The Escalator',
    text: 'The power flickers on, and the escalator from the underground starts to bring them up, two to a step.',
    recap: 'rode up from the underground',
  },
  {
    title: 'Crows',
    text: 'The crows go up from the far end of the terrace, and then from the next roof, and then the next. Whatever it is, it is faster than you.',
    recap: 'came down a terrace behind the crows',
  },
  {
    title: 'The Waiting Room',
    text: 'The surgery’s doors slide open for you, as they were made to. Everyone in the waiting room looks up.',
    recap: 'poured out of a waiting room',
  },
  {
    title: 'Harvest',
    text: 'The wheat on both sides of the lane is shoulder high, and there is no wind. It is moving anyway.',
    recap: 'came through the wheat',
  },
  {
    title: 'The Fence',
    text: 'They have been leaning on the chain fence for days, and it has been leaning too. As you pass, it lies down.',
    recap: 'pushed a fence flat',
  },
]
