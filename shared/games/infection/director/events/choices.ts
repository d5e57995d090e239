import type { WrittenEvent } from './event'

/** A loud way gives the Infected a token. A slow way adds an event, most likely a hazard. */
export const CHOICES: WrittenEvent[] = [
  {
    title: 'The Padlock',
    text: 'The park gates are chained, and the park is a mile round. One shot would do it.',
    ways: ['Shoot the lock', 'Walk round'],
    good: ['The gates swing open, and every rook in the park goes up.', 'noise'],
    bad: ['You follow the railings, and the light begins to go.'],
    recap: [
      'They shot the lock off the park gates.',
      'They walked a mile round the park, sooner than fire a shot.',
    ],
  },
  {
    title: 'The Milk Float',
    text: 'There is a milk float with some charge left in it. It would save you an hour, and it is carrying six hundred empty bottles.',
    ways: ['Drive it', 'Go on foot'],
    good: ['You proceed at nine miles an hour, like a glockenspiel falling downstairs.', 'noise'],
    bad: ['You leave it for somebody with less to lose.'],
    recap: [
      'They drove a milk float, with six hundred bottles aboard.',
      'They resisted a milk float.',
    ],
  },
  {
    title: 'The Lift Bridge',
    text: 'The bridge is up. The button that lowers it also works the warning bell. The next crossing is somewhere past the gasworks.',
    ways: ['Press the button', 'Try the gasworks'],
    good: ['The bell rings for a minute and a half. You count.', 'noise'],
    bad: ['It is further than it looked, and nobody has been this way for a reason.'],
    recap: [
      'They lowered the lift bridge, bell and all.',
      'They left the lift bridge up, and went round by the gasworks.',
    ],
  },
  {
    title: 'The Shop Window',
    text: 'The alley is blocked, but the furniture shop goes right through to the next street. Its window is the size of a tennis court.',
    ways: ['Break the window', 'Find another way'],
    good: ['It goes on falling for a surprisingly long time.', 'noise'],
    bad: ['You go back to the last turning, and try the one that you did not like.'],
    recap: [
      'They went through a furniture shop, by the window.',
      'They spared a shop window, and took the long way.',
    ],
  },
  {
    title: 'The Procession',
    text: 'Hundreds of them are crossing the road ahead, all going the same way, in no hurry. A firework over the rooftops would turn them.',
    ways: ['Send up a firework', 'Go by the back lanes'],
    good: [
      'They turn like a field of sunflowers. So does everything else in the district.',
      'noise',
    ],
    bad: ['The back lanes are narrow, and not on your map.'],
    recap: [
      'They turned a procession of hundreds with a firework.',
      'They crept round a procession of hundreds by the back lanes.',
    ],
  },
  {
    title: 'The Tunnel',
    text: 'The railway tunnel is quite dark. There is a generator at its mouth for the work lights, and a path over the top through the brambles.',
    ways: ['Start the generator', 'Climb over the top'],
    good: ['The lights come on one after another, and so does the roar.', 'noise'],
    bad: ['The path gives out halfway, and you come down where you can.'],
    recap: [
      'They lit up the railway tunnel, and woke it.',
      'They climbed over the railway tunnel, through the brambles.',
    ],
  },
  {
    title: 'The Upstairs Window',
    text: 'Somebody is tapping on an upstairs window across the street, and pointing to a way through their yard. They want you to shout your names first, in case you are the people they are waiting for.',
    ways: ['Shout your names', 'Wave, and go round'],
    good: ['You are not. They let you through anyway.', 'noise'],
    bad: ['The tapping follows you to the corner.'],
    recap: [
      'They shouted their names to a window, and were the wrong people.',
      'They left somebody tapping at a window.',
    ],
  },
  {
    title: 'The Digger',
    text: 'A wall of wrecked cars closes the high street. Beside it stands a digger with the key in.',
    ways: ['Dig through', 'Go over the roofs'],
    good: ['It is the most fun that any of you has had in weeks.', 'noise'],
    bad: ['Somebody finds a ladder, and you all go up it.'],
    recap: [
      'They went through the high street in a digger.',
      'They crossed the high street by the roofs.',
    ],
  },
  {
    title: 'The Fog Signal',
    text: 'Fog has come up off the river, and you have lost the road. A shot would bring an echo off the warehouses, and tell you where they are.',
    ways: ['Fire a shot', 'Feel your way'],
    good: ['The echo comes from the left. Something else answers from the right.', 'noise'],
    bad: ['You go on with one hand on a wall, hoping that it is the same wall.'],
    recap: [
      'They fired a shot into the fog, and something answered.',
      'They felt their way through the fog.',
    ],
  },
]
