import { isEqual } from '../../core/is-equal'
import { gameOf } from '../../games/list'
import { fixturesOf, type Campaign } from '../campaign'
import { nextRoundNumber } from '../season/round-rules'
import { dateOf, roundsOf, roundWordOf } from '../season/rounds'

// Two laptops that each open Round 3, or plan Ann against Bo in it, give it different ids. The other
// copy's changes are read with our ids in their place.

export interface Aliases {
  /** Our id for each of their rounds that is one of ours, and our number for every one that is new. */
  rounds: Map<string, { id: string; number: number }>
  fixtures: Map<string, string>
}

function roundAliases(ours: Campaign, theirs: Campaign): Aliases['rounds'] {
  const isByNumber = roundWordOf(gameOf(ours)) === 'round'
  const onlyOurs = roundsOf(ours).filter(({ id }) => !theirs.rounds[id])
  const aliases: Aliases['rounds'] = new Map()
  let next = nextRoundNumber(ours)
  for (const round of roundsOf(theirs).filter(({ id }) => !ours.rounds[id])) {
    const twin = onlyOurs.find((one) =>
      isByNumber ? one.number === round.number : dateOf(one) === dateOf(round),
    )
    if (twin) aliases.set(round.id, { id: twin.id, number: twin.number })
    else if (!isByNumber) aliases.set(round.id, { id: round.id, number: next++ })
  }
  return aliases
}

export function aliasesBetween(ours: Campaign, theirs: Campaign): Aliases {
  const rounds = roundAliases(ours, theirs)
  const fixtures: Aliases['fixtures'] = new Map()
  const free = fixturesOf(ours).filter(({ id }) => !theirs.fixtures[id])
  for (const { id, roundId, playerIds } of fixturesOf(theirs)) {
    if (ours.fixtures[id] || !playerIds.length) continue
    const place = free.findIndex(
      (one) =>
        one.roundId === (rounds.get(roundId ?? '')?.id ?? roundId) &&
        isEqual(one.playerIds.toSorted(), playerIds.toSorted()),
    )
    const [twin] = place < 0 ? [] : free.splice(place, 1)
    if (twin) fixtures.set(id, twin.id)
  }
  return { rounds, fixtures }
}

/** Gives the same answer for the same object, so that what an action left alone is still seen to be the same. */
export function once<Value extends object>(read: (value: Value) => Value) {
  const known = new WeakMap<Value, Value>()
  return (value: Value): Value => {
    const answer = known.get(value) ?? read(value)
    known.set(value, answer)
    return answer
  }
}

function eachOf<Item extends { id: string }>(read: (item: Item) => Item) {
  const readItem = once(read)
  return once((all: Record<string, Item>) =>
    Object.fromEntries(Object.values(all).map((item) => [readItem(item).id, readItem(item)])),
  )
}

/** Gives a function that reads any state of the other copy with our ids. */
export function withAliases({ rounds, fixtures }: Aliases): (theirs: Campaign) => Campaign {
  const roundOf = (id: string | null) => rounds.get(id ?? '')?.id ?? id
  const fixtureOf = (id: string) => fixtures.get(id) ?? id
  const readRounds = eachOf<Campaign['rounds'][string]>((one) => ({
    ...one,
    ...rounds.get(one.id),
  }))
  const readFixtures = eachOf<Campaign['fixtures'][string]>((one) => ({
    ...one,
    id: fixtureOf(one.id),
    roundId: roundOf(one.roundId),
  }))
  const readMatches = eachOf<Campaign['matches'][string]>((one) => ({
    ...one,
    planId: one.planId && fixtureOf(one.planId),
    roundId: roundOf(one.roundId),
  }))
  return (theirs) => ({
    ...theirs,
    rounds: readRounds(theirs.rounds),
    fixtures: readFixtures(theirs.fixtures),
    matches: readMatches(theirs.matches),
  })
}
