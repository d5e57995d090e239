import { pick, rollDie, type Random } from '../../../core/dice'
import type { Command } from '../match/commands'
import { profileOf, sideOf } from '../match/lookups'
import { possibleKillers } from '../match/rules/harm'
import type { Fight } from '../match/state'

/** Something that the table might put right. The rules may refuse it. */
export function randomCorrection(fight: Fight, random: Random): Command {
  const anyOf = (items: unknown[]) => Math.max(0, rollDie(items.length, random) - 1)
  // Shocked and Slain miniatures are picked more often, since real corrections are mostly of them.
  const fallen = fight.fighters.flatMap(({ health }, id) => (health === 'operative' ? [] : id))
  const fighter = fallen.length && random() < 0.5 ? pick(fallen, random) : anyOf(fight.fighters)
  const { side } = profileOf(fight, fighter).fighter
  const { pool, zombieKills } = sideOf(fight, side)
  const slainBy = pick([...possibleKillers(fight, side), null], random)
  const marker = anyOf(fight.loot)
  const isLaden = fight.loot.some(({ holder }) => holder === fighter)
  return pick<Command>(
    [
      { type: 'correct-fighter', fighter, changes: { health: 'operative' } },
      { type: 'correct-fighter', fighter, changes: { health: 'shocked' } },
      { type: 'correct-fighter', fighter, changes: { health: 'slain', slainBy } },
      { type: 'correct-fighter', fighter, changes: { moved: false, acted: null } },
      { type: 'correct-marker', marker, changes: { holder: isLaden ? null : fighter } },
      { type: 'correct-marker', marker, changes: { holder: null, lies: 'dropped' } },
      { type: 'correct-side', side, changes: { grit: rollDie(pool + 1, random) - 1 } },
      { type: 'correct-side', side, changes: { zombieKills: zombieKills + 1 } },
      { type: 'correct-turn', turn: fight.turn, phase: fight.phase, active: side },
    ],
    random,
  )
}
