import { total } from '../../../../core/total'
import { capitalised, listed } from '../../../../core/words'
import type { Written } from '../../../../core/written'
import { healthWord, type Rulings } from '../../rulings'
import { living, stageOf } from '../lookups'
import type { Journey, Survivor } from '../state'
import { timelineOf, type Happening } from '../timeline'
import { PASSAGES } from './passages'
import { inMidSentence, inWords } from './phrases'
import { sentencesOf } from './sentences'

export interface Evening {
  /** The first evening is 1. */
  number: number
  title: string
  /** The group's own paragraphs if it has written any, and otherwise the app's sentences. */
  lines: string[]
  isRewritten: boolean
  /** Only an evening that is over can be rewritten, since more may yet happen in another. */
  isOver: boolean
  fights: number
  kills: number
  deaths: number
}

function settingOut({ survivors, evenings, from }: Journey): string {
  const joined = evenings.flat().filter(({ type }) => type === 'join')
  const count = survivors.length - joined.length
  const who = count === 1 ? survivors[0]?.label : capitalised(inWords(count))
  return `${who} set out from ${inMidSentence(from)}.`
}

/** An evening is named for where it left the group. */
function titleOf(state: Journey, happenings: Happening[], number: number): string {
  if (state.ending === 'ended' && number === state.evenings.length) {
    return `Short of ${inMidSentence(stageOf(state).name)}`
  }
  const arrival = happenings.findLast((one) => one.type === 'reach')
  if (!arrival) return number === 1 ? 'Setting out' : 'On the road'
  const since = happenings.slice(happenings.indexOf(arrival))
  const hasGoneOn = since.some(({ type }) => type === 'fight' || type === 'event')
  return `${hasGoneOn ? 'Beyond' : 'To'} ${inMidSentence(arrival.name)}`
}

/** Where an evening ended is in its title, and at the end of its recap. */
function withoutLastArrival(happenings: Happening[]): Happening[] {
  const last = happenings.at(-1)
  return last?.type === 'reach' && !last.isRescue ? happenings.slice(0, -1) : happenings
}

/** Each evening of a journey as it is told, in public words. */
export function eveningsOf(state: Journey, written: Written = {}): Evening[] {
  return timelineOf(state).map((happenings, index, all) => {
    const number = index + 1
    const isLast = number === all.length
    const own = written[PASSAGES.recap(number)]?.split(/\n+/)
    const fights = happenings.filter((one) => one.type === 'fight')
    return {
      number,
      title: written[PASSAGES.title(number)] ?? titleOf(state, happenings, number),
      lines: own ?? [
        ...(index ? [] : [settingOut(state)]),
        ...sentencesOf(withoutLastArrival(happenings), state),
        ...(isLast && state.ending === 'ended'
          ? [`The journey ended short of ${inMidSentence(stageOf(state).name)}.`]
          : []),
      ],
      isRewritten: !!own,
      isOver: !isLast || state.isAdjourned || !!state.ending,
      fights: fights.length,
      kills: total(fights, ({ kills }) => kills),
      deaths: happenings.filter(({ type }) => type === 'death').length,
    }
  })
}

function whereWeLeftThem(state: Journey, rulings: Rulings): string {
  const ahead = inMidSentence(stageOf(state).name)
  const here = inMidSentence(state.stages[state.stage - 1]?.name ?? state.from)
  const place = state.resting ? `resting at ${here}` : `between ${here} and ${ahead}`
  const troubleOf = ({ hits, isolated }: Survivor) =>
    listed([...(hits > 1 ? [healthWord(hits, rulings)] : []), ...(isolated ? ['isolated'] : [])])
  const troubles = [...new Set(living(state).map(troubleOf))].filter(Boolean).map((trouble) => {
    const names = living(state).flatMap((one) => (troubleOf(one) === trouble ? one.label : []))
    return `${listed(names)} ${names.length > 1 ? 'are' : 'is'} ${trouble}.`
  })
  return [`We left them ${state.fight ? 'in a Fight, ' : ''}${place}.`, ...troubles].join(' ')
}

/** "Previously…": the last evening's story and where it left off, to be read aloud. */
export const recapOf = (state: Journey, rulings: Rulings, written?: Written): string[] => [
  ...(eveningsOf(state, written).at(-1)?.lines ?? []),
  whereWeLeftThem(state, rulings),
]
