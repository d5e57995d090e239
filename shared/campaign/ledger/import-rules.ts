import { unknownFacts } from '../../core/facts'
import type { GameInfo } from '../../core/game'
import { millisecondsOf } from '../../core/history-key'
import { done, impossible, stale, type Objection, type Outcome } from '../../core/outcome'
import { listed, plural } from '../../core/words'
import { gameOf } from '../../games/list'
import { beforeChange } from '../before-change'
import { planOf, playersOf, type Campaign } from '../campaign'
import { addPlayers } from '../season/player-rules'
import { admit, openRound } from '../season/round-rules'
import { isEmpty, roundsOf, roundWordOf } from '../season/rounds'
import { viewOf } from '../view'
import { BLANK_MATCH } from './add-match'
import { keysForDates } from './history'
import type { Imported } from './imported'

/** "12 games, 1 bye and 3 new players", or nothing if it adds nothing. */
export function importInWords(imported: Imported, { words }: GameInfo): string {
  const parts: [unknown[], string, string?][] = [
    [imported.matches, words.match, words.matches],
    [imported.byes, 'bye'],
    [imported.walkovers, 'walkover'],
    [imported.adjustments, 'bonus or penalty', 'bonuses or penalties'],
    [imported.players, 'new player'],
    [imported.droppedOutIds, 'drop-out'],
  ]
  return listed(
    parts.flatMap(([{ length }, one, many]) => (length ? plural(length, one, many) : [])),
  )
}

const playersOfMatch = ({ result }: Imported['matches'][number]) =>
  result.sides.flatMap(({ playerId }) => playerId ?? [])

/** The preview is worked out in the page, so the campaign may have changed under it. */
function whyNotImport(campaign: Campaign, imported: Imported): Objection {
  const { players, rounds, matches, byes, walkovers, adjustments, droppedOutIds } = imported
  const isRepeat = (['players', 'rounds', 'matches', 'adjustments'] as const).some((part) =>
    imported[part].some(({ id }) => campaign[part][id]),
  )
  if (isRepeat || !importInWords(imported, gameOf(campaign))) return stale()
  const idsOf = (list: { id: string }[]) => new Set<string | null>(list.map(({ id }) => id))
  const playerIds = idsOf([...playersOf(campaign), ...players])
  const oldRounds = Object.values(campaign.rounds)
  const roundIds = roundWordOf(gameOf(campaign))
    ? idsOf([...oldRounds, ...rounds])
    : new Set<string | null>([null])
  const numbers = new Set(oldRounds.map(({ number }) => number))
  const openIds = idsOf(planOf(campaign))
  const named = [
    ...droppedOutIds,
    ...matches.flatMap(playersOfMatch),
    ...walkovers.flatMap((one) => [...one.playerIds, one.winnerId]),
    ...[...byes, ...adjustments].map(({ playerId }) => playerId),
  ]
  const fits =
    named.every((id) => playerIds.has(id)) &&
    [...matches, ...byes, ...walkovers].every(({ roundId }) => roundIds.has(roundId)) &&
    rounds.every(({ number }) => !numbers.has(number)) &&
    matches.every(({ planId }) => !planId || openIds.has(planId)) &&
    walkovers.every(({ id }) => !campaign.fixtures[id] || openIds.has(id))
  return fits
    ? null
    : impossible(
        'Those results name a player, round or planned game that has changed. Import them again.',
      )
}

/** Sides name no team or Survivor of the roster, so an old result changes none of today's. */
function addMatches(campaign: Campaign, before: Campaign, matches: Imported['matches']): void {
  const game = gameOf(before)
  const view = viewOf(before)
  const inOrder = matches.toSorted((a, b) => millisecondsOf(a.date) - millisecondsOf(b.date))
  const keys = keysForDates(
    before,
    inOrder.map(({ date }) => date),
  )
  let number = Object.keys(before.matches).length
  for (const [at, { date, ...match }] of inOrder.entries()) {
    const { sides } = match.result
    const played = {
      state: null,
      facts: unknownFacts(sides),
      sides,
      scenarioId: null,
      campaign: view,
    }
    campaign.matches[match.id] = {
      ...BLANK_MATCH,
      ...match,
      number: ++number,
      status: 'finished',
      startedAt: date,
      historyKey: keys[at] ?? null,
      rulings: view.rulings,
      aftermath: game.facts.aftermath?.(played, null) ?? null,
    }
  }
}

/** Adds a whole sheet of past results as one action. */
export function importResults(campaign: Campaign, imported: Imported): Outcome {
  const before = beforeChange(campaign)
  const refusal = whyNotImport(before, imported)
  if (refusal) return refusal
  addPlayers(campaign, imported.players)
  for (const id of imported.droppedOutIds)
    Object.assign(campaign.players[id] ?? {}, { active: false })
  for (const { id, ...round } of imported.rounds) openRound(campaign, id, round)

  // A round that was opened and emptied again forgets who was in it.
  const emptyIds = new Set(
    roundsOf(before)
      .filter(isEmpty)
      .map(({ id }) => id),
  )
  function join(roundId: string | null, playerIds: string[]) {
    const round = campaign.rounds[roundId ?? '']
    if (round && emptyIds.delete(round.id)) Object.assign(round, { playerIds: [], byeId: null })
    if (round) admit(round, playerIds)
    return round
  }
  addMatches(campaign, before, imported.matches)
  for (const match of imported.matches) join(match.roundId, playersOfMatch(match))
  let last = Math.max(0, ...Object.values(before.fixtures).map(({ number }) => number))
  for (const { winnerId, ...fixture } of imported.walkovers) {
    const planned = before.fixtures[fixture.id] ?? {
      ...fixture,
      title: '',
      scenarioId: null,
      number: ++last,
    }
    campaign.fixtures[fixture.id] = { ...planned, settlement: { type: 'walkover', winnerId } }
    join(fixture.roundId, fixture.playerIds)
  }
  for (const { roundId, playerId } of imported.byes) {
    Object.assign(join(roundId, [playerId]) ?? {}, { byeId: playerId })
  }
  const afterMatch = Object.keys(before.matches).length + imported.matches.length
  for (const one of imported.adjustments) campaign.adjustments[one.id] = { ...one, afterMatch }
  return done(`Imported ${importInWords(imported, gameOf(before))}`)
}
