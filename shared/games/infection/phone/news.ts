import { byId } from '../../../core/by-id'
import { isEqual } from '../../../core/is-equal'
import { capitalised, listed } from '../../../core/words'
import { nameOf, targetName } from '../match/lookups'
import { doomedBy } from '../match/rules/fight/blows'
import { rolledWell } from '../match/rules/fight/results'
import { stepOf } from '../match/rules/fight/steps'
import { isOneFromDeath } from '../match/rules/health'
import { passes } from '../match/rules/road/nfa-tests'
import { isInFight, type Journey, type Survivor } from '../match/state'
import { agreeing, howTheyDied, withArticle } from '../match/words/phrases'
import { findId, findName, itemOf, itemsOf } from '../roster/items'
import { healthWord, type Rulings } from '../rulings'

type Sentence = string | false | null | undefined

/** Whoever is about to kill this Survivor. */
function killerOf(state: Journey, who: string, rulings: Rulings): string | null {
  if (!isInFight(state)) return null
  const step = stepOf(state, rulings)
  const isDoomed = step.type === 'infected' && doomedBy(state, step.go, rulings).includes(who)
  return isDoomed ? capitalised(withArticle(nameOf(state, step.go.id))) : null
}

/** The Survivor's die on the table, if it has failed. `at` tells one such die from the next. */
function failureOf(state: Journey, who: string): { die: number; at: unknown } | null {
  const attempt = [state.test?.first, state.test?.avert].find((one) => one?.who === who)
  if (attempt) return passes(state, attempt) ? null : { die: attempt.die, at: state.test?.purpose }
  if (!isInFight(state)) return null
  const go = byId(state.fight.goes, who)
  return go?.die && !rolledWell(state, go) ? { die: go.die, at: state.fight.round } : null
}

function inTheFight(before: Journey, after: Journey, who: string): Sentence[] {
  const [was, now] = [before, after].map(({ fight }) => byId(fight?.fighters ?? [], who))
  if (!was || !now || now.out) return []
  const [wasVoided, isVoided] = [before, after].map(
    (state) =>
      isInFight(state) &&
      state.fight.goes.some((go) => go.id === who && go.voided && rolledWell(state, go)),
  )
  return [
    isVoided && !wasVoided && 'Your success is cancelled.',
    now.holdOff?.spent && !was.holdOff?.spent && 'Holding off saves you from a hit.',
    now.heldBy && !was.heldBy && `You are Incapacitated by ${targetName(after, now.heldBy)}.`,
    was.heldBy && !now.heldBy && 'You are free.',
  ]
}

function health(was: Survivor, now: Survivor, rulings: Rulings): Sentence {
  const word = healthWord(now.hits, rulings)
  if (now.hits <= was.hits) return now.hits < was.hits && `You are back to ${word}.`
  const warning = isOneFromDeath(now, rulings) ? ' One more would kill you.' : ''
  return `You are hit, and are ${word}.${warning}`
}

function toSurvivor(before: Journey, after: Journey, now: Survivor, rulings: Rulings): Sentence[] {
  const { id } = now
  const was = byId(before.survivors, id)
  if (!was) return [`You are now ${now.label}.`]
  if (now.death) return [!was.death && `You ${howTheyDied(now.death.by, after)}.`]
  const failure = failureOf(after, id)
  const gains = itemsOf(now).filter((item) => !itemOf(was, findId(item)))
  const [threat, killer] = [before, after].map((state) => killerOf(state, id, rulings))
  return [
    failure && !isEqual(failure, failureOf(before, id)) && `Your ${failure.die} fails.`,
    ...inTheFight(before, after, id),
    health(was, now, rulings),
    gains.length > 0 && `You get ${listed(gains.map(findName).map(withArticle))}.`,
    killer && killer !== threat && `${killer} ${agreeing(killer, 'is about to kill you')}.`,
    threat && !killer && 'You are out of danger, for now.',
  ]
}

/** What one action did to a player's Survivors, or null if it did nothing. */
export function whatItDid(
  before: Journey,
  after: Journey,
  playerId: string,
  rulings: Rulings,
): string | null {
  const theirs = after.survivors.filter((one) => one.playerId === playerId)
  const hasSeveral =
    theirs.filter(({ id }) => byId(before.survivors, id)?.death === null).length > 1
  const parts = theirs.flatMap((one) => {
    const text = toSurvivor(before, after, one, rulings).filter(Boolean).join(' ')
    return text ? `${hasSeveral ? `${one.label}: ` : ''}${text}` : []
  })
  return parts.join(' ') || null
}
