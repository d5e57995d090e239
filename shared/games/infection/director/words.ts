import { byId } from '../../../core/by-id'
import { capitalised, plural } from '../../../core/words'
import { describeSpecial, EQUIPMENT_KINDS, SPECIALS } from '../data/stage'
import { RANGE_NAMES } from '../data/weapons'
import { hereTonight, nameOf, stageOf, together } from '../match/lookups'
import { isLastStage } from '../match/rules/road/travel'
import type { Fight, Journey } from '../match/state'
import { withArticle } from '../match/words/phrases'
import type { Rulings } from '../rulings'
import { movesOf } from './direct'
import { eventOf } from './events/deck'
import type { Effect } from './events/event'
import type { Directed } from './move'
import { aboutPlace } from './route'
import { askedTest, effectOn } from './scene'
import { isDirected } from './state'

/** What is read aloud. */
export interface SceneText {
  title: string
  lines: string[]
}

const RESTS = [
  'The door is barred, and for tonight it holds. Who takes the first watch, and who cannot sleep?',
  'There is a tin of something, and one spoon. What does each of you say about those who are not here?',
]
const GOALS = 'If anyone has achieved a Personal Goal, or given one up, now is the time to say so.'

function placeText(state: Directed): SceneText {
  if (state.resting) {
    const title = state.stages[state.stage - 1]?.name ?? state.from
    return { title, lines: [RESTS[(state.stage + 1) % RESTS.length] ?? '', GOALS] }
  }
  const { name } = stageOf(state)
  const aim = isLastStage(state) ? 'This is the last stage. The way out is' : 'The next shelter is'
  const about = aboutPlace(name)
  const place = about ? `${withArticle(name)}: ${about}` : `${name}.`
  return { title: 'The road ahead', lines: [`${aim} ${place}`] }
}

/** A sample Special is described as it comes. The notes on any other are private. */
const specialLines = ({ specials }: Fight): string[] =>
  specials
    .filter(({ tokens }) => tokens)
    .map((one) => {
      const notes = Object.values(SPECIALS).find(({ name }) => name === one.name)?.notes
      return `${capitalised(withArticle(one.name))} (${describeSpecial(one)}). ${notes ?? ''}`.trim()
    })

const equipmentLines = ({ equipment }: Fight): string[] =>
  equipment.map(
    ({ name, kind, range }) =>
      `At ${RANGE_NAMES[range]}, an NFA success can use ${withArticle(name)} (${EQUIPMENT_KINDS[kind].effect}).`,
  )

function aftermathText(state: Directed): SceneText {
  const { fights, director } = state
  if (!together(state).length) {
    const scattered = hereTonight(state).length ? ' Whoever got away is alone.' : ''
    const line = `The Infected have the street, and drift away in time.${scattered}`
    return { title: 'Afterwards', lines: [line] }
  }
  const kills = fights.at(-1)?.kills
  const toll = kills ? `, after ${plural(kills, 'kill')}` : ''
  const place = stageOf(state).name
  const next = director.hasPeaked ? `${place} is in sight.` : 'There is still a way to go.'
  return { title: 'Afterwards', lines: [`It is over${toll}. ${next}`] }
}

/** What Safehouse gives the table to read aloud, or null if a player runs the Infected. */
export function sceneText(state: Journey): SceneText | null {
  if (!isDirected(state) || state.ending || state.isAdjourned) return null
  const { fight } = state
  const { scene } = state.director
  const event = eventOf(scene?.id)
  if (fight) {
    const opening = event && !fight.startRange ? [event.text] : []
    const lines = [
      ...opening,
      ...specialLines(fight),
      ...(opening.length ? equipmentLines(fight) : []),
    ]
    return lines.length ? { title: event?.title ?? 'A Fight', lines } : null
  }
  if (!scene || !event) return placeText(state)
  if (event.kind === 'fight') return aftermathText(state)
  const { result, found, who } = scene
  const name = byId(state.survivors, who)?.label ?? 'Somebody'
  const lines = [event.text, result && event[result]?.[0]].flatMap((line) =>
    line ? line.replaceAll('{who}', () => name) : [],
  )
  const gain = found ? [`${nameOf(state, found.who)} gets ${withArticle(found.name)}.`] : []
  return { title: event.title, lines: [...lines, ...gain] }
}

const STAKES: Record<Effect, string> = {
  find: 'a find',
  medicine: 'medicine',
  weapon: 'a weapon',
  hit: 'a hit',
  noise: 'a token for the Infected',
  reunion: 'a way back',
  'left-behind': 'no rescue',
}

/** What is happening, in a line: the test that is asked for and its stakes, or the proposal's own. */
export function directorLine(state: Journey, rulings: Rulings): string | undefined {
  const asked = isDirected(state) && !state.ending && askedTest(state)
  if (!asked) return movesOf(state, rulings)[0]?.line
  const { survivor, stat, purpose, event } = asked
  const [good, bad] = [event.good, event.bad].map((one) => effectOn(survivor, one?.[1], rulings))
  const costs = [stat === 'nfa' && STAKES.noise, bad && bad !== good && STAKES[bad]].filter(Boolean)
  const eitherWay = good && good !== 'reunion' && `Either way there is ${STAKES[good]}.`
  return [
    `${survivor.label} rolls ${stat.toUpperCase()} to ${purpose}, and needs ${survivor[stat]} or under.`,
    good && (good === bad ? eitherWay : `Success means ${STAKES[good]}.`),
    costs.length && `Failure means ${costs.join(', and ')}.`,
  ]
    .filter(Boolean)
    .join(' ')
}
