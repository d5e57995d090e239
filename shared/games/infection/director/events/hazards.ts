import type { WrittenEvent } from './event'

/** Things in the way. The group always gets past, but not always whole. */
export const HAZARDS: WrittenEvent[] = [
  {
    title: 'The Glass Roof',
    text: 'The only way over the arcade is its roof, and the arcade is full of them. {who} goes first, to find which panes will bear weight.',
    test: ['nfa', 'cross the roof'],
    good: ['You follow in the same footprints. Below, not one of them looks up.'],
    bad: ['A pane goes, and {who} goes in to the hip before the others get a grip.', 'hit'],
    recap: [
      '{who} led the way over the arcade’s glass roof.',
      '{who} went through the arcade’s glass roof.',
    ],
  },
  {
    title: 'The Dogs',
    text: 'They were pets a month ago, and some still have their collars. The big one in front has picked out {who}.',
    test: ['fa', 'drive the pack off'],
    good: ['The big one thinks again, and the rest go with it.'],
    bad: ['It gets a mouthful of forearm before they scatter.', 'hit'],
    recap: ['{who} faced down a pack of dogs.', 'A pack of dogs went for {who}.'],
  },
  {
    title: 'The Weir',
    text: 'The footbridge is gone, and the weir is ankle deep and green with slime. {who} takes the rope across.',
    test: ['nfa', 'get the rope over'],
    good: ['You cross in a line, like a school outing.'],
    bad: ['{who} reaches the far side by way of the rocks below.', 'hit'],
    recap: ['{who} got a rope across the weir.', '{who} fell off the weir.'],
  },
  {
    title: 'Sleepers',
    text: 'They are standing all through the underpass with their heads down, swaying a little. There is just room between them, and {who} is in front.',
    test: ['nfa', 'lead the way through'],
    good: ['Two hundred steps, and you all breathe out together.'],
    bad: [
      'A sleeve brushes a sleeve. You run the last fifty steps, and the moan spreads behind you.',
    ],
    recap: [
      '{who} led them through an underpass full of sleepers.',
      '{who} woke an underpass full of sleepers.',
    ],
  },
  {
    title: 'The Fire Escape',
    text: 'The last flight of the fire escape is held on by paint. {who} is the last one down.',
    test: ['nfa', 'climb down lightly'],
    good: ['It creaks, considers, and holds.'],
    bad: ['It arrives in the alley at the same time as {who}, and partly on top.', 'hit'],
    recap: ['A fire escape held, just, for {who}.', 'A fire escape came down, with {who} on it.'],
  },
  {
    title: 'The Car Park',
    text: 'Four hundred cars stand door to door, and every one has a small red light winking on its dashboard. {who} is carrying the widest pack.',
    test: ['nfa', 'get through without touching a car'],
    good: ['You come out sideways, and in silence.'],
    bad: ['One alarm starts, and tells all its friends.'],
    recap: [
      '{who} got through four hundred cars without touching one.',
      '{who} set off four hundred car alarms.',
    ],
  },
  {
    title: 'The Lookout',
    text: 'One of them stands alone on the roof of a van, turning like a weathercock. When it sees you it will scream. {who} has about three seconds.',
    test: ['fa', 'drop it before it screams'],
    good: ['It folds up and slides down the windscreen.'],
    bad: ['It has a remarkable voice.', 'noise'],
    recap: [
      '{who} dropped a lookout before it could scream.',
      '{who} missed a lookout, and it screamed.',
    ],
  },
  {
    title: 'Smoke',
    text: 'The tyre depot has been burning for a week, and the road goes through the smoke. You each take hold of the coat in front, and {who} leads.',
    test: ['nfa', 'keep to the road'],
    good: ['You come out black to the eyes, and all there.'],
    bad: ['{who} finds the inspection pit.', 'hit'],
    recap: [
      '{who} led them through the smoke of the tyre depot.',
      'In the smoke, {who} found an inspection pit.',
    ],
  },
  {
    title: 'The Tripwire',
    text: 'Someone has defended this lane with fishing line and a great deal of imagination. {who} feels it go tight across one shin.',
    test: ['nfa', 'step back off the wire'],
    good: ['It slackens. Overhead, a bath full of bricks stops swinging.'],
    bad: ['Most of the bricks miss.', 'hit'],
    recap: [
      '{who} stepped back off a tripwire.',
      '{who} tripped a wire, and a bath full of bricks.',
    ],
  },
  {
    title: 'The Revolving Door',
    text: 'The way on is through the bank, and one of them is in the revolving door, going round. {who} must time it for everybody.',
    test: ['nfa', 'time the door'],
    good: ['One by one you go in as it comes out. It never learns.'],
    bad: ['The door jams, and it beats on the glass until the whole square has heard.'],
    recap: [
      '{who} got everyone through a revolving door that was already in use.',
      '{who} jammed a revolving door with one of them inside.',
    ],
  },
  {
    title: 'The Hand in the Grating',
    text: 'An arm comes up through a cellar grating and takes {who} by the ankle. It is much stronger than it looks.',
    test: ['fa', 'break its grip'],
    good: ['It keeps the shoelace.'],
    bad: ['It lets go in the end, but the ankle is not what it was.', 'hit'],
    recap: [
      'A hand from a grating got only {who}’s shoelace.',
      'A hand from a grating got {who} by the ankle.',
    ],
  },
]
