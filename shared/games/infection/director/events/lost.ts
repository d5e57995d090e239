import type { WrittenEvent } from './event'

/** How someone who is isolated finds the group again. */
export const RETURNS: WrittenEvent[] = [
  {
    title: 'Chalk Marks',
    text: '{who} is alone, three streets away, with the noise dying down. The others said that they would chalk the corners.',
    test: ['nfa', 'follow the marks'],
    good: ['{who} is sitting on a wall when the others come round the corner.', 'reunion'],
    bad: ['{who} finds the others at a run, and was followed for most of the way.', 'reunion'],
  },
  {
    title: 'Over the Gardens',
    text: '{who} has ended up in somebody’s shed. The others are eleven garden fences away.',
    test: ['nfa', 'cross the gardens quietly'],
    good: ['{who} drops over the last fence, with a pocketful of somebody’s beans.', 'reunion'],
    bad: ['{who} arrives by way of a greenhouse.', 'reunion'],
  },
  {
    title: 'The Signal',
    text: 'From a rooftop {who} can see the others, very small, going the wrong way. There is a broken mirror, and a little sun.',
    test: ['nfa', 'catch their eye'],
    good: ['One of them looks up, and they wait.', 'reunion'],
    bad: ['{who} gives up on the mirror, and shouts.', 'reunion'],
  },
  {
    title: 'Among Them',
    text: '{who} has got away by walking slowly, head down, in the middle of a crowd of them. The others are just across the road.',
    test: ['nfa', 'slip out of the crowd'],
    good: ['{who} shuffles into a doorway, and is very nearly shot by a friend.', 'reunion'],
    bad: ['{who} runs the last few yards, and the crowd notices.', 'reunion'],
  },
]

/** The same at the Rescue point, where nobody can wait. */
export const LAST_CHANCES: WrittenEvent[] = [
  {
    title: 'The Last Hundred Yards',
    text: 'The others are at the Rescue point, and the engines are running. {who} is on the wrong side of the fence, with a hundred yards to go.',
    test: ['nfa', 'get there in time'],
    good: ['A great many hands pull {who} in.', 'reunion'],
    bad: ['{who} stops running, and raises one arm. It might be a wave.', 'left-behind'],
  },
  {
    title: 'One More Minute',
    text: 'The others have begged one more minute, and it is nearly gone. Somewhere in the smoke, {who} is looking for the gate.',
    test: ['nfa', 'find the gate'],
    good: ['{who} walks out of the smoke with four seconds to spare.', 'reunion'],
    bad: [
      'The minute ends. The others watch the gate for as long as they can see it.',
      'left-behind',
    ],
  },
]

/** How a new Survivor turns up. */
export const NEWCOMERS: WrittenEvent[] = [
  {
    title: 'The Wheelie Bin',
    text: 'The lid of a wheelie bin lifts an inch, and asks whether they have gone. This is {who}, who has been in there since Tuesday. {who}, what do you say to make them take you?',
  },
  {
    title: 'The Other Group',
    text: '{who} is sitting on the kerb beside five rucksacks, and needs only one of them now. {who}, what happened to the rest?',
  },
  {
    title: 'Following',
    text: 'Somebody has been one street behind you since the morning, and has run out of places to hide. This is {who}. {who}, why did you wait so long?',
  },
  {
    title: 'The Rope of Sheets',
    text: 'A rope of knotted sheets drops from a third floor, and {who} comes down it, having seen you from the window. {who}, what have you left up there?',
  },
  {
    title: 'The Same Map',
    text: '{who} comes round the corner with a map that has the same place ringed as yours. {who}, who told you about it?',
  },
]
