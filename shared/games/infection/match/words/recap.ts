import { listed, plural } from '../../../../core/words'
import { healthWord, type Rulings } from '../../rulings'
import { byId, living, nameOf, stageOf } from '../lookups'
import type { Beat, Journey } from '../state'

/** A secret's text, but only while it counts as told. */
export function toldText(
  state: Journey,
  { who, secretId }: { who: string; secretId: string },
): string | null {
  const secret = byId(byId(state.survivors, who)?.secrets ?? [], secretId)
  return secret?.told ? secret.text : null
}

function fightLine(state: Journey, index: number, foes: string[]): string | null {
  const fight = state.fights[index]
  if (!fight) return null
  const enemy = listed(['the Horde', ...foes])
  const tally = fight.kills ? `, with ${plural(fight.kills, 'kill')}` : ''
  const length = fight.rounds ? ` after ${plural(fight.rounds, 'Round')}` : ''
  return `A Fight with ${enemy} ended${length}${tally}.`
}

/** Null for what is private, or has been put right since. */
function lineOf(state: Journey, beat: Beat): string | null {
  const name = 'who' in beat ? nameOf(state, beat.who) : ''
  switch (beat.type) {
    case 'fight':
      return fightLine(state, beat.index, beat.foes)
    case 'death': {
      const death = byId(state.survivors, beat.who)?.death
      return death ? `${name} died (${death.by}).` : null
    }
    case 'join':
      return `${name} joined the group.`
    case 'goal':
      return `${name} achieved a Personal Goal.`
    case 'find':
      return `${name} made a find: ${beat.name}.`
    case 'secret': {
      const text = toldText(state, beat)
      if (text === null) return null
      return text ? `${name}’s secret came out: “${text}”` : `${name} told a secret.`
    }
    case 'reach':
      return `The group reached ${beat.name}.`
    case 'jot': {
      const jot = byId(state.jots, beat.id)
      return jot?.forRecap ? jot.text : null
    }
  }
}

/** What happened on one evening, in public sentences. The first evening is 1. */
export function storyOf(state: Journey, evening: number): string[] {
  const isEarly = (beat: Beat) => beat.type === 'join' && beat.isEarly
  const before = state.evenings[evening - 2] ?? []
  const own = state.evenings[evening - 1] ?? []
  const beats = [...before.filter(isEarly), ...own.filter((beat) => !isEarly(beat))]
  const isRepeat = (beat: Beat, index: number) =>
    beat.type === 'death' &&
    beats.slice(index + 1).some((one) => one.type === 'death' && one.who === beat.who)
  return beats.flatMap((beat, index) => (!isRepeat(beat, index) && lineOf(state, beat)) || [])
}

function whereWeLeftThem(state: Journey, rulings: Rulings): string {
  const ahead = stageOf(state).name
  const here = state.stages[state.stage - 1]?.name ?? state.from
  const place = state.resting ? `resting at ${here}` : `on the way to ${ahead}`
  const troubles = living(state).flatMap(({ label, hits, isolated }) => {
    const words = [
      ...(hits > 1 ? [healthWord(hits, rulings)] : []),
      ...(isolated ? ['isolated'] : []),
    ]
    return words.length ? `${label} is ${listed(words)}.` : []
  })
  return [`We left them ${state.fight ? 'in a Fight, ' : ''}${place}.`, ...troubles].join(' ')
}

/** "Previously…": the last evening's story and where it left off, to be read aloud. */
export const recapOf = (state: Journey, rulings: Rulings): string[] => [
  ...storyOf(state, state.evenings.length),
  whereWeLeftThem(state, rulings),
]
