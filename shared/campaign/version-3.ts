import { keyBetween, millisecondsOf, type HistoryKey } from '../core/history-key'
import { mapValues } from '../core/map-values'
import { findGame } from '../games/list'
import type { Migration } from '../journal/versions'
import type { Fixture, PlannedMatch, Round } from './season/state'

// Version 2 stored no rounds. This takes them from the plan, and proposes the rest in date order.
// It has its own copy of the proposing, so that a later change to the rules changes no upgrade.

interface OldMatch {
  rulings: object
  id: string
  number: number
  status: string
  startedAt: string
  /** The number of the action that first finished it. */
  recorded: number | null
  struck: boolean
  removed: boolean
  planId: string | null
  scenarioId: string | null
  state: { scenario?: { id: string } } | null
  result: unknown
}

interface OldCampaign {
  game: string
  length: { type: string }
  players: Record<string, { id: string; active: boolean; removed: boolean }>
  rulings: object
  plan: PlannedMatch[]
  entries: { recorded: number; entry: unknown }[]
  matches: Record<string, OldMatch>
}

interface Filling {
  round: Round
  /** The players who have a game, a fixture or the bye in it. */
  seated: Set<string>
  /** In milliseconds, or NaN for a round that is only planned. */
  began: number
}

/** What version 2 did, where a new campaign's default is otherwise. */
const OLD_RULINGS = { 'bye-points': 'none', 'tie-break': 'score', 'minimum-attendance': 'none' }
/** The same for rulings that each match has its own value of. Old matches and their campaign keep these. */
const OLD_MATCH_RULINGS = { 'hold-off': 'next-go' }
/** An entry has no date, and this one puts it straight after whatever it followed. */
const LONG_AGO = '1970-01-01T00:00:00Z'
const NIGHT_LASTS_MS = 17 * 60 * 60_000

const byDate = (a: OldMatch, b: OldMatch) =>
  a.startedAt.localeCompare(b.startedAt) || a.number - b.number

const playersNamedIn = ({ result, state }: OldMatch): string[] => [
  ...new Set(JSON.stringify(result ?? state).match(/(?<="playerId":")[\w-]+/g)),
]

/** Fills rounds one game at a time. `everyone` is who is in a round that is not planned. */
function roundFiller(isPaired: boolean, everyone: string[]) {
  const all: Filling[] = []

  function numbered(number: number, playerIds: string[] = [], began = NaN): Filling {
    const known = all.find(({ round }) => round.number === number)
    if (known) return known
    const round = {
      id: `round-${number}`,
      number,
      date: null,
      playerIds,
      byeId: null,
      scenarioId: null,
    }
    const opened = { round, seated: new Set<string>(), began }
    all.push(opened)
    all.sort((a, b) => a.round.number - b.round.number)
    return opened
  }

  function proposed(ids: string[], at: number): Filling {
    const isFree = ({ round, seated }: Filling) =>
      !seated.size ||
      (ids.length > 0 && ids.every((id) => round.playerIds.includes(id) && !seated.has(id)))
    const fitting = isPaired
      ? all.find(isFree)
      : all.findLast(({ began }) => at - began < NIGHT_LASTS_MS)
    let unused = 1
    for (const { round } of all) if (round.number === unused) unused++
    return fitting ?? numbered(unused, isPaired ? everyone : [], at)
  }

  function seat({ round, seated }: Filling, ids: string[]): string {
    for (const id of ids) seated.add(id)
    round.playerIds = [...new Set([...round.playerIds, ...ids])]
    return round.id
  }
  return { all, numbered, proposed, seat }
}

function storeRounds({ plan, ...campaign }: OldCampaign) {
  const game = findGame(campaign.game)
  const isPaired = game?.seats.paired ?? false
  const active = Object.values(campaign.players).filter((one) => one.active && !one.removed)
  const { all, numbered, proposed, seat } = roundFiller(
    isPaired,
    active.map(({ id }) => id),
  )
  const fixtures: Record<string, Fixture> = {}
  const roundIds = new Map<string, string>()

  for (const [index, { round: named, ...planned }] of plan.entries()) {
    const filling = named && isPaired ? numbered(named.number) : null
    if (filling) filling.round.byeId ??= named?.byeId ?? null
    const roundId = filling && seat(filling, planned.playerIds.concat(named?.byeId ?? []))
    fixtures[planned.id] = { ...planned, number: index + 1, roundId, settlement: null }
  }
  const inOrder = Object.values(campaign.matches).sort(byDate)
  for (const match of game?.isCooperative ? [] : inOrder.filter(({ removed }) => !removed)) {
    const fixture = fixtures[match.planId ?? '']
    const ids = playersNamedIn(match)
    const at = millisecondsOf(match.startedAt)
    const filling = all.find(({ round }) => round.id === fixture?.roundId) ?? proposed(ids, at)
    const isLive = match.status !== 'abandoned' && !match.struck
    roundIds.set(match.id, seat(filling, isLive || fixture ? ids : []))
    if (fixture) fixture.roundId = filling.round.id
    if (isLive && campaign.length.type === 'story')
      filling.round.scenarioId ??= match.state?.scenario?.id ?? match.scenarioId
  }
  for (const fixture of game?.isCooperative ? [] : Object.values(fixtures)) {
    fixture.roundId ??= seat(proposed(fixture.playerIds, NaN), fixture.playerIds)
  }

  const kept = (old: object) =>
    Object.fromEntries(Object.entries(old).filter(([id]) => game?.rulings[id]))
  return {
    ...campaign,
    rulings: { ...campaign.rulings, ...kept(OLD_RULINGS), ...kept(OLD_MATCH_RULINGS) },
    rounds: Object.fromEntries(all.map(({ round }) => [round.id, round])),
    fixtures,
    adjustments: {},
    matches: mapValues(campaign.matches, (match) => ({
      ...match,
      rulings: { ...match.rulings, ...kept(OLD_MATCH_RULINGS) },
      roundId: roundIds.get(match.id) ?? null,
    })),
  }
}

const withKey = ({ recorded, ...rest }: { recorded: number | null }, key?: HistoryKey) => ({
  ...rest,
  historyKey: recorded === null ? null : (key ?? [0]),
})

/** The history keeps the ledger's order, so that no roster changes. With no ledger, it goes by date. */
function storeHistory(campaign: Pick<OldCampaign, 'game' | 'matches' | 'entries'>) {
  const matches = Object.values(campaign.matches).filter(({ recorded }) => recorded !== null)
  const lines = [...matches.sort(byDate), ...campaign.entries]
  if (findGame(campaign.game)?.ledger) lines.sort((a, b) => (a.recorded ?? 0) - (b.recorded ?? 0))
  const keys = new Map<object, HistoryKey>()
  let key: HistoryKey | undefined
  for (const line of lines) {
    key = keyBetween(key, undefined, 'startedAt' in line ? line.startedAt : LONG_AGO)
    keys.set(line, key)
  }
  return {
    ...campaign,
    entries: campaign.entries.map((line) => withKey(line, keys.get(line))),
    matches: mapValues(campaign.matches, (match) => withKey(match, keys.get(match))),
  }
}

export const TO_VERSION_3: Migration = {
  frame: (match: OldMatch) => ({ ...withKey(match), roundId: null }),
  state: (campaign: OldCampaign) => storeHistory(storeRounds(campaign)),
}
