import { byId } from '../../../../../core/by-id'
import {
  done,
  impossible,
  refuse,
  stale,
  upheld,
  type Objection,
  type Outcome,
} from '../../../../../core/outcome'
import { total } from '../../../../../core/total'
import { distinctNames, listed, plural } from '../../../../../core/words'
import { describeModifier } from '../../../data/rolls'
import type { Range } from '../../../data/weapons'
import { assignChanged } from '../../../roster/assign-changed'
import type { CommandOf, Context } from '../../commands'
import { foesOf, nameOf, hereTonight, remember, stageOf, standing, together } from '../../lookups'
import type { Fight, Fighter, InFight, Journey } from '../../state'
import { impose, sharesDie } from './results'

export const newFighter = (id: string, range: Range): Fighter => ({
  id,
  range,
  out: false,
  heldBy: null,
  holdOff: null,
  vehicleId: null,
})

type Forces = CommandOf<'start-fight' | 'reinforce'>

export function whyNotCommit({ pool }: Journey, tokens: number): Objection {
  if (tokens <= pool) return null
  const left = plural(pool, 'token')
  return refuse('The token pool (house)', `The pool has ${left}. Commit fewer, or overrule.`)
}

const costOf = ({ tokens, specials, paysForSpecials }: Forces): number =>
  tokens + (paysForSpecials ? total(specials, (one) => one.tokens) : 0)

/** Draws the tokens from the pool. The text lists the Infected after `lead`, and then the equipment. */
function bringIn(state: Journey, fight: Fight, forces: Forces, lead: string): string {
  const { tokens, specials, equipment } = forces
  state.pool = Math.max(0, state.pool - costOf(forces))
  fight.tokens += tokens
  const names = specials.map(({ id, name, tokens, attack, notes }) => {
    const label = distinctNames([...fight.specials.map((one) => one.name), name]).at(-1) ?? name
    // Only an unplanned Special's notes are copied, since a planned one's are read from the stage.
    const isUnplanned = !byId(stageOf(state).specials, id)
    fight.specials.push({ id, name: label, tokens, attack, ...(isUnplanned && notes && { notes }) })
    if (!byId(state.met, id)) state.met.push({ id, name })
    return label
  })
  fight.equipment.push(...equipment.map((piece) => ({ ...piece, worked: false, soaked: 0 })))
  const horde = tokens ? [plural(tokens, 'token')] : []
  const foes = listed([...horde, ...names])
  const pieces = listed(equipment.map(({ name }) => name))
  return [foes && `${lead} ${foes}`, pieces && `The Survivors can use: ${pieces}`]
    .filter(Boolean)
    .join('. ')
}

const partyOf = (state: Journey, { fighters }: CommandOf<'start-fight'>) =>
  fighters ? hereTonight(state).filter(({ id }) => fighters.includes(id)) : together(state)

export function whyNotStartFight(state: Journey, forces: CommandOf<'start-fight'>): Objection {
  if (state.fight) return stale()
  if (!partyOf(state, forces).length) {
    return impossible('Nobody is there to fight. Bring someone in.')
  }
  return forces.tokens || forces.specials.length ? null : impossible('A Fight needs a token.')
}

/** The Infected player commits forces against the group, or against some of it where it is split. */
export function startFight(
  state: Journey,
  forces: CommandOf<'start-fight'>,
  context: Context,
): Outcome {
  const refusal = upheld(
    context,
    whyNotStartFight(state, forces),
    whyNotCommit(state, costOf(forces)),
  )
  if (refusal) return refusal
  const party = partyOf(state, forces)
  const fight: Fight = {
    ha: stageOf(state).ha,
    tokens: 0,
    specials: [],
    equipment: [],
    fighters: party.map(({ id }) => newFighter(id, 'far')),
    advantage: null,
    startRange: null,
    ambush: null,
    round: 0,
    goes: [],
    rollOff: [],
    cancelledBy: null,
    waiting: [],
    obstacles: [],
    kills: 0,
  }
  assignChanged(state, { fight, test: null, killDice: [] })
  const isSplit = party.length < hereTonight(state).length
  const whose = isSplit ? ` for ${listed(party.map(({ label }) => label))}` : ''
  return done(bringIn(state, fight, forces, `A Fight starts${whose}, with`))
}

/** The Infected player may add to a Fight at any time. */
export function reinforce(
  state: InFight,
  forces: CommandOf<'reinforce'>,
  context: Context,
): Outcome {
  const { tokens, specials, equipment } = forces
  if (!tokens && !specials.length && !equipment.length) return impossible('Pick something.')
  const refusal = upheld(context, whyNotCommit(state, costOf(forces)))
  if (refusal) return refusal
  return done(bringIn(state, state.fight, forces, 'Joining the Fight:'))
}

/** Tokens left in the Horde go back to the pool. */
export function closeFight(state: Journey, fight: Fight, end: string): string {
  const opening = state.director?.scene?.id
  remember(state, {
    type: 'fight',
    index: state.fights.length,
    foes: fight.specials.map(({ name }) => name),
    ...(opening && { opening }),
  })
  state.fights.push({ stage: state.stage, rounds: fight.round, kills: fight.kills, end })
  state.pool += fight.tokens
  state.fight = null
  return `The Fight is over: ${end}`
}

/** The story may end a Fight early. */
export const endFight = (state: InFight): Outcome =>
  done(closeFight(state, state.fight, 'the story ended it'))

/** A Fight ends with the last Infected Token, or the last Survivor in it. */
export function whyOver(state: InFight): string | null {
  if (!foesOf(state.fight).length) return 'no Infected Token is left'
  return standing(state).length ? null : 'no Survivor is left in it'
}

/** Everyone who is still in the Fight, on either side. */
export const actorsOf = (state: InFight): { id: string }[] => [
  ...standing(state),
  ...foesOf(state.fight).map((id) => ({ id })),
]

/** The story may impose a ±1 on anyone's next roll. */
export function modify(
  state: InFight,
  { id, nudge }: CommandOf<'modify'>,
  { rulings }: Context,
): Outcome {
  const { fight } = state
  const actors = actorsOf(state)
  if (!byId(actors, id)) return impossible('Only someone in the Fight can be given a modifier.')
  const modifier = { ...nudge, stat: null, label: 'The story' }
  for (const actor of actors) {
    if (sharesDie(fight, [actor.id, id], actors, rulings)) impose(fight, actor.id, { ...modifier })
  }
  return done(`${nameOf(state, id)} has ${describeModifier(modifier)} for the next roll`)
}
