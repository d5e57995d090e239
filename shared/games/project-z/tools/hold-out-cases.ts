import { z } from 'zod'
import { count } from '../../../core/fields'
import { total } from '../../../core/total'
import { Advance, advancesEarned } from '../hold-out/advances'
import { amend } from '../hold-out/amendments'
import { Health } from '../match/state'
import { ledger, settle } from '../roster/ledger'
import { newBooks, type Roster } from '../roster/state'
import { miniaturesOf, type Miniature } from '../roster/team'
import type { Rulings } from '../rulings'
import { adapter, rulings, teamOf, trialOf } from './trial'

const holdOut: Rulings = { ...rulings, 'slain-return': 'hold-out' }

/** A team with one card, whose miniatures are like this. */
function veterans(each: Partial<Miniature>[]) {
  const team = teamOf('survivors', [{ miniatures: each.length }])
  miniaturesOf(team).forEach(({ miniature }, index) => Object.assign(miniature, each[index]))
  return { ...team, id: 'team-0' }
}

const ended = z.object({
  experience: count().default(0),
  scars: count(99).default(0),
  state: Health,
  loot: count(99).nullish(),
  slew: count(20).default(0),
  roll: z.int().min(1).max(6).nullish(),
})

export const aftermath = adapter(
  { supplies: count().default(0), miniatures: z.array(ended).min(1) },
  ({ supplies, miniatures }) => {
    const team = veterans(miniatures.map(({ experience, scars }) => ({ experience, scars })))
    const rivals = veterans(Array(1 + total(miniatures, ({ slew }) => slew)).fill({}))
    const trial = trialOf(1, [team, rivals], holdOut)
    let victim = miniatures.length
    for (const [fighter, { state, loot, slew }] of miniatures.entries()) {
      if (typeof loot === 'number') {
        trial.play({ type: 'add-marker', value: loot })
        trial.play({ type: 'pick-up', fighter, marker: trial.fight.loot.length - 1 })
      }
      for (let kill = 0; kill < slew; kill++) {
        const changes = { health: 'slain', killer: fighter } as const
        trial.play({ type: 'correct-fighter', fighter: victim++, changes })
      }
      if (state !== 'operative') {
        trial.play({ type: 'harm', fighter, result: state, from: 'melee', by: null })
      }
    }
    const after = ledger.aftermath(trial.fight, null)
    const rolls = miniatures.flatMap(({ state, roll }, index) =>
      state === 'slain' && roll ? [{ number: index + 1, roll }] : [],
    )
    const books = { ...newBooks(), supplies }
    const roster: Roster = {
      teams: { [team.id]: { number: 1, playerId: null, team, books } },
      faces: {},
    }
    amend(after, { type: 'roll-fates', teamId: team.id, rolls }, roster)
    settle(roster, after, { id: 'game', title: 'Game', rulings: holdOut }, holdOut)
    return {
      supplies: books.supplies,
      miniatures: miniaturesOf(team).map(({ miniature }) => ({
        fate: miniature.condition,
        experience: miniature.experience,
        scars: miniature.scars,
        advances: advancesEarned(miniature, holdOut),
      })),
    }
  },
)

const asFielded = z.object({ advances: count(200), scars: count(200), missing: count(200) })

export const underdog = adapter({ teams: z.array(asFielded).min(1).max(4) }, ({ teams }) => {
  const built = teams.map(({ advances, scars, missing }) =>
    veterans([
      {},
      ...Array(advances).fill({ advances: [Advance.enum.melee] }),
      ...Array(scars).fill({ scars: 1 }),
      ...Array(missing).fill({ condition: 'resting' }),
    ]),
  )
  return trialOf(1, built, holdOut).fight.sides.map(({ underdog = 0 }) => underdog)
})
