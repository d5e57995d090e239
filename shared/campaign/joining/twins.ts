import { produce } from 'immer'
import { millisecondsOf } from '../../core/history-key'
import { isEqual } from '../../core/is-equal'
import { gameOf } from '../../games/list'
import {
  byNumber,
  isLive,
  matchesOf,
  playersOf,
  sidesOf,
  storedMatches,
  type Campaign,
  type StoredMatch,
} from '../campaign'
import { headline } from '../headline'
import { rewordClosedMatches } from '../ledger/private-copies'
import { playerIdOf } from '../merges'
import { slipsBetween } from '../season/names'
import { NIGHT_LASTS_MS } from '../season/round-rules'
import { playersIn } from '../season/rounds'
import { aliasesBetween, withAliases } from './aliases'
import type { Ask } from './questions'
import type { JoinWriter } from './writer'

// Once the other copy's lines are in, some players and results may be there twice.

type Player = Campaign['players'][string]

export interface Outset {
  ours: Campaign
  theirs: Campaign
}

/** Merges each player who was added in both copies, and gives our id for each of theirs. */
export function mergeNamesakes(writer: JoinWriter, { ours, theirs }: Outset, ask: Ask) {
  const all = playersOf(writer.state).map(({ id }) => ({
    id,
    name: writer.state.players[id]?.name ?? '',
  }))
  const onlyOurs = all.filter(({ id }) => !theirs.players[id])
  const matched: Record<string, string> = {}
  for (const { id, name } of all.filter((player) => !ours.players[player.id])) {
    const twin = onlyOurs.find(
      (one) => slipsBetween(one.name, name) === 0 && !Object.values(matched).includes(one.id),
    )
    if (!twin) continue
    const chosen = ask({
      id: `player ${id}`,
      text: `${name} was added in both copies. Is that one person?`,
      choices: [
        { id: 'ours', label: 'One person' },
        { id: 'both', label: 'Two people' },
      ],
      chosen: 'ours',
    })
    if (chosen === 'ours' && !writer.run({ type: 'merge-player', id, intoId: twin.id }))
      matched[id] = twin.id
  }
  return matched
}

function looksLikeOne(campaign: Campaign, outset: Outset, one: StoredMatch, other: StoredMatch) {
  const [these, those] = [one, other].map((match) =>
    [...new Set(playersIn(campaign, match))].sort(),
  )
  const apart = Math.abs(millisecondsOf(one.startedAt) - millisecondsOf(other.startedAt))
  if (these?.length && isEqual(these, those) && apart < NIGHT_LASTS_MS) return true
  if (!one.planId || one.planId !== other.planId) return false
  // Copies that each paired the round for themselves may have played it twice, on different days.
  const isOneFixture = !!outset.ours.fixtures[one.planId] && !!outset.theirs.fixtures[one.planId]
  return isOneFixture || !one.result || !other.result || isEqual(scoresIn(one), scoresIn(other))
}

const scoresIn = ({ result }: StoredMatch) => result?.sides.map(({ score }) => score).sort()

/** Removes one of each two matches that are the same game, entered in both copies. */
export function removeRepeats(writer: JoinWriter, outset: Outset, ask: Ask): void {
  const { ours, theirs } = outset
  const { state } = writer
  const live = storedMatches(state, isLive)
  const onlyOurs = live.filter(({ id }) => !theirs.matches[id])
  const label = ({ title, result, state: tracked }: StoredMatch) =>
    `${title}, ${tracked ? 'tracked' : 'typed in'}. ${result ? headline(state, result) : 'Still in play'}`
  const worth = ({ status, state: tracked }: StoredMatch) =>
    2 * Number(status === 'finished') + Number(tracked !== null)
  for (const match of live.filter(({ id }) => !ours.matches[id])) {
    const twin = onlyOurs.find((one) => looksLikeOne(state, outset, one, match))
    if (!twin) continue
    onlyOurs.splice(onlyOurs.indexOf(twin), 1)
    const chosen = ask({
      id: `repeat ${match.id}`,
      text: `These two look like one ${gameOf(state).words.match}. Which is kept?`,
      choices: [
        { id: 'ours', label: `This copy’s: ${label(twin)}` },
        { id: 'theirs', label: `The other’s: ${label(match)}` },
        { id: 'both', label: 'Both were played' },
      ],
      chosen: worth(match) > worth(twin) ? 'theirs' : 'ours',
    })
    if (chosen !== 'both')
      writer.run({ type: 'remove-match', matchId: chosen === 'ours' ? match.id : twin.id })
  }
}

function bringBack(writer: JoinWriter, player: Player, rounds = writer.state.rounds): void {
  const players = { ...writer.state.players, [player.id]: { ...player, removed: false } }
  const command = { type: 'copy-restored', id: player.id }
  writer.write({ command, text: `${player.name} is back` }, { ...writer.state, players, rounds })
}

/** The joined rounds, with a player back in each that either copy has them in. */
function roundsWith(playerId: string, { rounds }: Campaign, { ours, theirs }: Outset) {
  const copies = [ours, withAliases(aliasesBetween(ours, theirs))(theirs)]
  return produce(rounds, (all) => {
    for (const { id, playerIds } of Object.values(all)) {
      const wasIn = copies.some((copy) => copy.rounds[id]?.playerIds.includes(playerId))
      if (wasIn && !playerIds.includes(playerId)) playerIds.push(playerId)
    }
  })
}

/** Where each copy merged two entries the other way round, the one who joined first stays. */
export function breakMergeRings(writer: JoinWriter): void {
  for (const { mergedInto, ...player } of Object.values(writer.state.players).sort(byNumber)) {
    if (mergedInto && playerIdOf(writer.state, player.id) === player.id) bringBack(writer, player)
  }
}

/** Brings back whoever was removed in one copy and played in the other, and gives their names. */
export function restoreThoseWhoPlayed(writer: JoinWriter, outset: Outset): string[] {
  const { ours, theirs } = outset
  const { state } = writer
  const played = matchesOf(state).flatMap((match) => sidesOf(state, match))
  // One whose joining was undone in either copy is no longer stored at all.
  const undone = Object.values({ ...theirs.players, ...ours.players })
    .filter(({ id }) => !state.players[id])
    .map((player) => ({ ...player, removed: true }))
  const missing = [...Object.values(state.players), ...undone].filter(
    ({ id, removed, mergedInto }) =>
      removed && !mergedInto && played.some(({ playerId }) => playerId === id),
  )
  for (const player of missing)
    bringBack(writer, player, roundsWith(player.id, writer.state, outset))
  return missing.map(({ name }) => name)
}

/** A secret that was rubbed out in one copy must not come back inside the other's matches. */
export function rewordCopies(writer: JoinWriter): void {
  const next = produce(writer.state, rewordClosedMatches)
  if (next === writer.state) return
  writer.write(
    { command: { type: 'copy-reworded' }, text: 'Old sheets are brought up to date' },
    next,
  )
}
