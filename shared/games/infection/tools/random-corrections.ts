import { pick, rollDie, type Random } from '../../../core/dice'
import { RANGES } from '../data/weapons'
import type { Command } from '../match/commands'
import { isHoldingOff, standing } from '../match/lookups'
import { isInFight, type InFight, type Journey } from '../match/state'
import { kitOf } from '../roster/items'
import { HORDE } from '../roster/sheet'

function inFight(state: InFight, random: Random): Command[] {
  const moved = standing(state).map((fighter): Command => {
    const { id: who, out, heldBy, vehicleId } = fighter
    const holdsOff = isHoldingOff(state.fight, fighter)
    const range = pick(RANGES, random)
    return { type: 'correct-fighter', who, range, out, heldBy, holdsOff, vehicleId }
  })
  return [
    { type: 'correct-ha', value: rollDie(6, random) },
    { type: 'correct-tokens', id: HORDE, value: rollDie(5, random) },
    { type: 'correct-modifiers', id: HORDE },
    ...moved.slice(0, 1),
  ]
}

/** Something that the table might put right. Hits may kill a Survivor, or bring one back. */
export function randomCorrection(state: Journey, random: Random): Command {
  const survivor = pick(state.survivors, random)
  const { id: who, hits, kills } = survivor
  return pick<Command>(
    [
      { type: 'correct-survivor', who, field: 'hits', value: Math.max(0, hits - 1) },
      { type: 'correct-survivor', who, field: 'hits', value: hits + 1 },
      { type: 'correct-survivor', who, field: 'kills', value: kills + 1 },
      { type: 'correct-survivor', who, field: 'rerolls', value: rollDie(2, random) - 1 },
      { type: 'correct-kit', who, kit: { ...kitOf(survivor), items: survivor.items.slice(1) } },
      { type: 'correct-pool', value: Math.max(0, state.pool + pick([1, -1], random)) },
      ...(isInFight(state) ? inFight(state, random) : []),
    ],
    random,
  )
}
