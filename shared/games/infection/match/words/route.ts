import { listed } from '../../../../core/words'
import type { Journey } from '../state'
import { placesReached, timelineOf, type Happening } from '../timeline'
import { isTrifle } from './sentences'

/** One thing that is drawn on a journey's map. */
export interface Mark {
  type: 'place' | 'rescue' | 'evening' | 'fight' | 'find' | 'death' | 'secret' | 'join'
  label: string
  /** The evening that began here. */
  evening?: number
  /** The id of the Survivor whose face is pinned here. */
  who?: string
  /** The group has not come this far. */
  isAhead?: true
}

const DEEDS = { death: '', secret: '’s secret', join: ' joined' }

function markOf(one: Happening): Mark[] {
  switch (one.type) {
    case 'reach':
      return [{ type: one.isRescue ? 'rescue' : 'place', label: one.name }]
    case 'fight':
      return [{ type: 'fight', label: listed(one.foes) }]
    case 'find':
      return isTrifle(one) ? [] : [{ type: 'find', label: one.name }]
    case 'death':
    case 'secret':
    case 'join':
      return [{ type: one.type, label: one.who.label + DEEDS[one.type], who: one.who.id }]
    default:
      return []
  }
}

const SPARE: Mark['type'][] = ['join', 'find', 'fight', 'secret']

/**
 * Leaves out marks of the commonest spare kind until the rest fit. Places and deaths all stay, and
 * where they alone need more than one `room`, the spare marks may fill the last.
 */
function thinned(marks: Mark[], room: number): Mark[] {
  const spare = SPARE.map((type) => marks.filter((mark) => mark.type === type))
  const dropped = new Set<Mark>()
  const most = Math.ceil((marks.length - spare.flat().length) / room) * room
  while (marks.length - dropped.size > most) {
    const commonest = spare.reduce((best, kind) => (kind.length > best.length ? kind : best))
    // A Fight with no Special in it has no label, and goes before one that has.
    const [mark] = commonest.splice(
      commonest.findLastIndex(({ label }) => !label),
      1,
    )
    if (!mark) break
    dropped.add(mark)
  }
  return marks.filter((mark) => !dropped.has(mark))
}

/** The route from start to Rescue point, with what happened on it. `room` marks fit across a map. */
export function marksOf(state: Journey, room: number): Mark[] {
  const marks: Mark[] = [{ type: 'place', label: state.from }]
  timelineOf(state).forEach((happenings, index) => {
    const last = marks.at(-1)
    if (last?.type === 'place' && !last.evening) last.evening = index + 1
    else marks.push({ type: 'evening', label: '', evening: index + 1 })
    marks.push(...happenings.flatMap(markOf))
  })
  for (const stage of state.stages.slice(placesReached(state))) {
    const type = stage === state.stages.at(-1) ? 'rescue' : 'place'
    marks.push({ type, label: stage.name, isAhead: true })
  }
  return thinned(marks, room)
}
