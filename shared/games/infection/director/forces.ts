import { byId } from '../../../core/by-id'
import { shuffle, type Random } from '../../../core/dice'
import { total } from '../../../core/total'
import { SPECIALS, type Special } from '../data/stage'
import type { Command } from '../match/commands'
import { hereTonight, stageOf, together } from '../match/lookups'
import type { Rulings } from '../rulings'
import { idFrom, type Directed } from './move'
import { mainFightSize } from './pace'

const SKIRMISH_SHARE = 0.35

/** Takes each Special in turn that so many tokens can still pay for. */
function within(tokens: number, specials: Special[]): Special[] {
  const taken: Special[] = []
  for (const one of specials) {
    if (total([...taken, one], (special) => special.tokens) <= tokens) taken.push(one)
  }
  return taken
}

/**
 * The stage's own Specials that the pool can pay for. With none planned, it draws one for every three
 * Survivors, which together are half the Fight at most.
 */
function specialsFor(state: Directed, size: number, random: Random): Special[] {
  const planned = stageOf(state).specials.filter(({ id }) => !byId(state.met, id))
  if (planned.length) return within(state.pool, planned)
  const isMet = ({ name }: Special) => Number(state.met.some((one) => one.name === name))
  const samples = shuffle(Object.values(SPECIALS), random).sort((a, b) => isMet(a) - isMet(b))
  return within(size / 2, samples)
    .slice(0, Math.ceil(together(state).length / 3))
    .map((one) => ({ ...one, id: idFrom(random) }))
}

/** The commands that start a Fight, all paid from the pool, and the tokens to reinforce it with. */
export function forcesFor(state: Directed, rulings: Rulings, isMain: boolean, random: Random) {
  const suited = mainFightSize(state, rulings) * (isMain ? 1 : SKIRMISH_SHARE)
  // A size of 4.3 is 5 three times in ten, so that small parties can be tuned as finely as large.
  const wanted = Math.floor(suited + random()) + state.director.noise
  const size = Math.max(1, Math.min(state.pool, wanted))
  const specials = isMain ? specialsFor(state, size, random) : []
  const horde = specials.reduce((left, { tokens }) => Math.max(0, left - tokens), size)
  const reserve = isMain && state.stage ? Math.floor(horde / 3) : 0
  const party = together(state).length ? together(state) : hereTonight(state)
  const fight: Command = {
    type: 'start-fight',
    tokens: horde - reserve,
    specials,
    equipment: isMain ? stageOf(state).equipment.map((piece) => ({ ...piece })) : [],
    fighters: party.map(({ id }) => id),
    paysForSpecials: true,
  }
  // Every stage has a Fight, so with an empty pool it takes a noise to bring one.
  const commands: Command[] = state.pool ? [fight] : [{ type: 'noise' }, fight]
  return { commands, reserve }
}
