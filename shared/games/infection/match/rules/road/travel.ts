import {
  done,
  impossible,
  refuse,
  stale,
  upheld,
  type Objection,
  type Outcome,
} from '../../../../../core/outcome'
import { listed, plural } from '../../../../../core/words'
import { blankStage } from '../../../data/stage'
import { assignChanged } from '../../../roster/assign-changed'
import { healthWord, stageTokens, type Rulings } from '../../../rulings'
import type { CommandOf, Context } from '../../commands'
import { living, momentOf, hereTonight, remember, stageOf } from '../../lookups'
import type { Journey } from '../../state'
import { healTo } from '../health'
import { whyNotCarryOn } from './nfa-tests'

export const isLastStage = (state: Journey): boolean => state.stage === state.stages.length - 1

/** Adds tokens to the pool for each Survivor who is here tonight, and returns how many. */
export function beginStage(state: Journey, rulings: Rulings): number {
  const tokens = stageTokens(hereTonight(state).length, rulings)
  state.resting = false
  state.pool += tokens
  return tokens
}

export function whyNotSetOut(state: Journey): Objection {
  if (!living(state).length) {
    return refuse('Safe Houses (house)', 'Nobody is left to set out. Bring someone in.')
  }
  return whyNotCarryOn(state)
}

/** The group leaves its Safe House for the next stage. */
export function setOut(state: Journey, { stage }: CommandOf<'set-out'>, context: Context): Outcome {
  if (!state.resting || stage !== state.stage) return stale()
  const refusal = upheld(context, whyNotSetOut(state))
  if (refusal) return refusal
  const tokens = plural(beginStage(state, context.rulings), 'token')
  return done(`The group sets out for ${stageOf(state).name}: ${tokens} to the pool`)
}

/** Heals those who are with the group, and says how: "Ada and Bo are back to Bruised". */
function rest(state: Journey, rulings: Rulings): string {
  const healed = new Map<string, string[]>()
  for (const survivor of living(state).filter(({ isolated }) => !isolated)) {
    const { hits, label } = survivor
    const left = { bruised: 1, all: 0, one: hits - 1 }
    healTo(state, survivor, left[rulings['safe-house-rest']], rulings)
    const word = healthWord(survivor.hits, rulings)
    if (survivor.hits < hits) healed.set(word, [...(healed.get(word) ?? []), label])
  }
  return [...healed]
    .map(([word, names]) => `${listed(names)} ${names.length > 1 ? 'are' : 'is'} back to ${word}`)
    .join('. ')
}

export function whyNotArrive(state: Journey): Objection {
  if (!living(state).length) return impossible('Nobody is left to arrive. Bring someone in.')
  return whyNotCarryOn(state)
}

/** On arrival, the table must say which of the isolated Survivors made it. */
export function whyNotTheseArrivals(state: Journey, madeIt?: string[]): Objection {
  const missing = living(state).filter(({ id, isolated }) => isolated && !madeIt?.includes(id))
  if (missing.length === living(state).length)
    return impossible('Everyone is cut off. Somebody has to make it.')
  if (madeIt || !missing.length) return null
  return refuse(
    'Isolation',
    `Say first whether ${listed(missing.map(({ label }) => label))} made it.`,
  )
}

/** The group rests at a Safe House, or is rescued at the end of the last stage. */
export function arrive(
  state: Journey,
  { stage, onward, madeIt }: CommandOf<'arrive'>,
  context: Context,
): Outcome {
  if (state.resting || stage !== state.stage) return stale()
  const refusal = upheld(context, whyNotArrive(state), whyNotTheseArrivals(state, madeIt))
  if (refusal) return refusal
  const when = momentOf(state)
  if (onward && isLastStage(state)) {
    // The new stage goes before the last, so that the planned finale still lies ahead.
    const { ha } = stageOf(state)
    state.stages.splice(stage, 0, { ...blankStage(onward, `Safe House ${stage + 1}`), ha })
  }
  const { name } = stageOf(state)
  for (const survivor of living(state)) if (madeIt?.includes(survivor.id)) survivor.isolated = false
  const missing = living(state).filter(({ isolated }) => isolated)
  assignChanged(state, { test: null, killDice: [] })
  remember(state, { type: 'reach', name })
  const healing = isLastStage(state) ? '' : rest(state, context.rulings)
  if (isLastStage(state))
    assignChanged(state, { ending: 'rescued', stranded: missing.map(({ id }) => id) })
  else Object.assign(state, { stage: stage + 1, resting: true })
  const without = missing.length ? `, without ${listed(missing.map(({ label }) => label))}` : ''
  const text = `The group reaches ${name} and ${state.ending ? 'is rescued' : 'rests'}${without}`
  return done(healing ? `${text}. ${healing}` : text, { type: 'moment', when, text })
}

/** The table may call the journey off anywhere outside a Fight. */
export function endJourney(state: Journey): Outcome {
  assignChanged(state, { ending: 'ended', isAdjourned: false, test: null, killDice: [] })
  return done('The journey ends short of the Rescue point')
}
