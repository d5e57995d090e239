import { byId } from '../../../../core/by-id'
import { listed, plural } from '../../../../core/words'
import { healthWord, type Rulings } from '../../rulings'
import { living, nameOf, stageOf } from '../lookups'
import type { RecapItem, Journey } from '../state'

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

/** An item's sentence, or null if it is private or has since been corrected away. */
function lineOf(state: Journey, item: RecapItem): string | null {
  const name = 'who' in item ? nameOf(state, item.who) : ''
  switch (item.type) {
    case 'fight':
      return fightLine(state, item.index, item.foes)
    case 'death': {
      const death = byId(state.survivors, item.who)?.death
      return death ? `${name} died${death.by && ` (${death.by})`}.` : null
    }
    case 'join':
      return `${name} joined the group.`
    case 'goal':
      return `${name} achieved a Personal Goal.`
    case 'find':
      return `${name} made a find: ${item.name}.`
    case 'secret': {
      const text = toldText(state, item)
      if (text === null) return null
      return text ? `${name}’s secret came out: “${text}”` : `${name} told a secret.`
    }
    case 'reach':
      return `The group reached ${item.name}.`
    case 'jot': {
      const jot = byId(state.jots, item.id)
      return jot?.forRecap ? jot.text : null
    }
  }
}

/** What happened on one evening, in public sentences. The first evening is 1. */
export function storyOf(state: Journey, evening: number): string[] {
  const isEarly = (item: RecapItem) => item.type === 'join' && item.isEarly
  const before = state.evenings[evening - 2] ?? []
  const own = state.evenings[evening - 1] ?? []
  const items = [...before.filter(isEarly), ...own.filter((item) => !isEarly(item))]
  const isRepeat = (item: RecapItem, index: number) =>
    item.type === 'death' &&
    items.slice(index + 1).some((one) => one.type === 'death' && one.who === item.who)
  return items.flatMap((item, index) => (!isRepeat(item, index) && lineOf(state, item)) || [])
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
