import type { Source } from '../../../core/source'
import { scenarioNumber } from './built-in'
import type { Area, Scenario } from './scenario'

export interface Note {
  text: string
  source: Source
}

const RED_OR_BLUE = 'The initiative winner picks red or blue and deploys first.'

/** For each of the guide's scenarios: what it prints about set-up, then what we made up. */
const NOTES: [printed: string[], house: string][] = [
  [
    [
      'A street runs across the middle. Entry points are in the corners, 6″ in from both edges.',
      'Three Loot markers lie at the centre, one 12″ to the left and one 12″ to the right.',
      RED_OR_BLUE,
    ],
    'The deployment zones are our own.',
  ],
  [
    [
      'Open ground with fences and wrecks, and buildings round the rim.',
      'Entry points are 6″ in from the edges.',
      RED_OR_BLUE,
    ],
    'The Loot, the zones and the order of the entry points are our own.',
  ],
  [
    [
      'A square with a fountain or statue, among rows of buildings and alleys.',
      'Four entry points are 12″ in from the corners, and two are in the centre.',
      'The initiative winner picks a short edge and the rival takes the other. All start off the table and move on.',
    ],
    'The Loot and the numbering are our own. After escalation, 5 and 6 stay at 2.',
  ],
  [
    [
      'Buildings stand 3″ or more from the long edges.',
      'Loot lies along the centre line, 12″ between the middle two markers and 6″ between the rest.',
      'The initiative winner picks a long edge and deploys first, within 6″ of it.',
    ],
    'The entry points and the count of six markers are our own.',
  ],
  [
    [
      'One edge has a 12″ exit. Beside it is a defence area of about 12″×12″ with 4 or more obstacles, where the defender deploys.',
      'The initiative winner chooses to attack (3 cards) or defend (2 cards).',
      'The attacker enters opposite the exit with five Loot markers, and has the initiative in turn 1.',
    ],
    'The entry points are our own. An attacker with fewer than five miniatures carries fewer markers.',
  ],
  [
    ['The initiative winner picks an area and deploys first. The rival takes the opposite one.'],
    'The entry points and the areas are our own.',
  ],
  [
    [
      'Crossing streets with plenty of cover. Entry points are 12″ in from both edges.',
      'Four Loot markers lie at the centre.',
      'Teams pick corners in falling order of initiative. Ties re-roll.',
    ],
    'The size of the corners is our own.',
  ],
  [
    [
      'The safe zone (a building, bus or helicopter) is in one corner, and the team starts in the opposite one.',
      'The amount of cover sets the difficulty.',
    ],
    'The places of the entry points are our own.',
  ],
]

export function setUpNotes({ id, notes }: Pick<Scenario, 'id' | 'notes'>): Note[] {
  const [printed, house] = NOTES[scenarioNumber(id) - 1] ?? [[], notes]
  return [
    ...printed.map((text): Note => ({ text, source: 'printed' })),
    ...house.split('\n').map((text): Note => ({ text, source: 'house' })),
  ].filter(({ text }) => text.trim())
}

export const scenarioSource = ({ id }: Pick<Scenario, 'id'>): Source =>
  scenarioNumber(id) ? 'printed' : 'house'

/** The two measures that place a point, each from its nearer edge. */
export function measures(
  { width, height }: Pick<Scenario, 'width' | 'height'>,
  { x, y }: { x: number; y: number },
) {
  const isLeft = x <= width / 2
  const isTop = y <= height / 2
  const across = isLeft ? x : width - x
  const down = isTop ? y : height - y
  const text = `${across}″ from the ${isLeft ? 'left' : 'right'}, ${down}″ from the ${isTop ? 'top' : 'bottom'}`
  return { across, down, edgeX: isLeft ? 0 : width, edgeY: isTop ? 0 : height, text }
}

/** An area's size and place, by the edges that it touches or else is nearer to. */
export function areaPlace(
  table: Pick<Scenario, 'width' | 'height'>,
  { x, y, width, height }: Pick<Area, 'x' | 'y' | 'width' | 'height'>,
): string {
  const right = table.width - x - width
  const bottom = table.height - y - height
  const across = x <= right ? { gap: x, edge: 'left' } : { gap: right, edge: 'right' }
  const down = y <= bottom ? { gap: y, edge: 'top' } : { gap: bottom, edge: 'bottom' }
  const size = `${width}″×${height}″`
  if (width === table.width && !down.gap) return `${size}, along the ${down.edge} edge`
  if (height === table.height && !across.gap) return `${size}, along the ${across.edge} edge`
  if (!across.gap && !down.gap) return `${size}, in the ${down.edge} ${across.edge} corner`
  const gaps = [across, down].map(({ gap, edge }) =>
    gap ? `${gap}″ from the ${edge}` : `on the ${edge} edge`,
  )
  return [size, ...gaps].join(', ')
}
