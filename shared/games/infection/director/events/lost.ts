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
  {
    title: 'The Storm Drain',
    text: '{who} went down a storm drain to get away, and has been following it since. There is a voice overhead that sounds familiar.',
    test: ['nfa', 'lift the cover quietly'],
    good: ['A hand comes down, and it is a friend’s.', 'reunion'],
    bad: [
      'The cover rolls the length of the street before it lies down. It does get {who} noticed.',
      'reunion',
    ],
  },
  {
    title: 'The Bicycle',
    text: '{who} ran a long way in the wrong direction, and has found a child’s bicycle to come back on. It is downhill, and there are no brakes.',
    test: ['nfa', 'steer'],
    good: ['{who} coasts up alongside, knees out, with great dignity.', 'reunion'],
    bad: ['{who} catches up, goes past, and is stopped by a row of dustbins.', 'reunion'],
  },
  {
    title: 'The Wardrobe',
    text: '{who} has spent an hour in a stranger’s wardrobe. One of them is still in the bedroom, looking at the wallpaper.',
    test: ['nfa', 'creep past it'],
    good: ['{who} catches up two streets on, in a rather good coat.', 'reunion'],
    bad: [
      'The coat hangers give it away. {who} leaves by the window, and runs until there is a friendly face.',
      'reunion',
    ],
  },
  {
    title: 'The Baby Monitor',
    text: 'In an empty nursery {who} finds half of a baby monitor, and it is picking up a voice that {who} knows. It gets clearer towards the east.',
    test: ['nfa', 'follow the voice'],
    good: ['{who} walks up behind the speaker, and finishes the sentence.', 'reunion'],
    bad: ['The two halves meet, and howl.', 'reunion'],
  },
  {
    title: 'Breadcrumbs',
    text: '{who} comes out of hiding to an empty street. But there is a spent cartridge at the corner, and a bootprint beyond it.',
    test: ['nfa', 'read the trail'],
    good: ['It is a quarter of an hour’s walk, and nobody had given up hope.', 'reunion'],
    bad: ['The first trail was not a friend’s. {who} finds the right one at a sprint.', 'reunion'],
  },
  {
    title: 'The Wrong Bank',
    text: '{who} got away by jumping into the canal, and has come out on the wrong side of it. There is a pipe across, about as wide as a boot.',
    test: ['nfa', 'walk the pipe'],
    good: ['{who} steps off the far end, dripping, and falls in with the rest.', 'reunion'],
    bad: ['{who} swims it a second time, and not quietly.', 'reunion'],
  },
]

/** The same when everyone is scattered, so that there is no group to find until someone starts one. */
export const ALONE: WrittenEvent[] = [
  {
    title: 'The Bandstand',
    text: 'Everyone ran a different way, and {who} has stopped first, in the park. The bandstand can be seen from every gate. Anyone who is left would look there.',
    test: ['nfa', 'hang out a sign'],
    good: [
      'A coat hangs from the rail, where only the living would think it odd. {who} sits down to wait.',
      'reunion',
    ],
    bad: ['{who} knocks over thirty music stands. It is a signal, of a kind.', 'reunion'],
  },
  {
    title: 'The Church Tower',
    text: '{who} calls each name once, softly, and nobody answers. There is a church tower at the end of the street, and a light up there would show for a mile.',
    test: ['nfa', 'climb up with a lamp'],
    good: [
      'The lamp burns on the side away from the crowd. {who} settles down to watch the streets.',
      'reunion',
    ],
    bad: ['{who} takes hold of what seems to be a handrail, and rings the bell.', 'reunion'],
  },
  {
    title: 'If We Are Parted',
    text: 'Somebody once said that if you were ever parted, you should all make for the nearest petrol station. {who} is alone, and hopes that it was not a joke.',
    test: ['nfa', 'get there unseen'],
    good: [
      'Nobody is there yet. {who} lays out one bar of chocolate for each of the missing.',
      'reunion',
    ],
    bad: ['Nobody is there yet, and the door chimes to say that {who} is.', 'reunion'],
  },
  {
    title: 'Back the Same Way',
    text: 'The street is empty now, but for what was dropped in it. {who} is the first to creep back, and does not know whether anyone else will.',
    test: ['nfa', 'search the street'],
    good: [
      'None of the dead is a surprise. {who} chalks an arrow on the wall, and waits at the end of it.',
      'reunion',
    ],
    bad: [
      'One of the dead is not. {who} deals with it noisily, and waits somewhere else.',
      'reunion',
    ],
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
  {
    title: 'The Rope Ladder',
    text: 'They are already pulling up the ladder when somebody sees {who}, on the roof next door. It is a long step across.',
    test: ['nfa', 'make the jump'],
    good: ['{who} gets one hand to the last rung, and it is enough.', 'reunion'],
    bad: ['{who} looks at the gap, and at the ladder, and steps back.', 'left-behind'],
  },
  {
    title: 'The List',
    text: '{who} has reached the wire alone, and the sentry has orders about people who come alone. Nobody inside can hear over the engines.',
    test: ['nfa', 'talk the sentry round'],
    good: ['He finds something to look at in the other direction.', 'reunion'],
    bad: ['He is very sorry. He passes his own rations through the wire.', 'left-behind'],
  },
  {
    title: 'The Wrong Side of the Crowd',
    text: 'All of them in the town have come to the noise of the rescue, and {who} is behind them. There is a line of parked lorries, nose to tail, right up to the gate.',
    test: ['nfa', 'run along the lorries'],
    good: ['{who} comes over the gate from above, and is caught.', 'reunion'],
    bad: [
      'The last lorry has been moved. {who} sits down on the cab, and watches it all go.',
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
