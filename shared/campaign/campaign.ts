import { Immer } from 'immer'
import { z } from 'zod'
import { factsSchema, TypedOver } from '../core/facts'
import { byOwnId, Id, LIMITS, Name, Notes, Time } from '../core/fields'
import type { Game, GameTypes, Match, Player } from '../core/game'
import { compareKeys, HistoryKey, millisecondsOf } from '../core/history-key'
import { Notebook } from '../core/notebook'
import { Photo } from '../core/photo'
import { Redraws } from '../core/portrait'
import { remembered } from '../core/remembered'
import { Result } from '../core/result'
import { defaultRulings, rulingsSchema, withDefaults } from '../core/rulings'
import { distinctNames } from '../core/words'
import { Written } from '../core/written'
import { gameOf } from '../games/list'
import { withMerges } from './merges'
import { Adjustment, Fixture, Length, Position, Ranking, Round } from './season/state'

/** A match as a save has it. Read it through `matchOf` or `matchesOf`. */
export interface StoredMatch<T extends GameTypes = GameTypes> extends Omit<Match<T>, 'rulings'> {
  rulings: Partial<T['rulings']>
  /** The fixture that this match fulfils. */
  planId: string | null
  /** Null in a co-operative game, which has no rounds. */
  roundId: string | null
  /** The match was a mistake. It stays in the state so that its number is never used again. */
  removed: boolean
}

export interface Campaign<T extends GameTypes = GameTypes> {
  id: string
  title: string
  game: string
  archived: boolean
  length: Length
  /** How the standings count points. Without it, they are added up. */
  ranking?: Ranking | undefined
  /** The group has ended the campaign by hand. */
  ended: boolean
  /** Read them through `playersOf`. One who was merged into another counts as removed. */
  players: Record<string, Player & { removed: boolean; mergedInto?: string }>
  /** Read them through `rulingsOf`. */
  rulings: Partial<T['rulings']>
  /** Read it through `madeRoster` or, as it now is, `rosterOf`. */
  roster: T['storedRoster']
  /** Changes by hand between matches, each with its place in the history. */
  entries: { historyKey: HistoryKey; entry: T['entry'] }[]
  /** Each change to rulings that count only from then on, with the values from `before` it. */
  rulingChanges?: { historyKey: HistoryKey; before: Partial<T['rulings']> }[] | undefined
  /** The ids of the problems that the group has let stand. Read them through `problemsOf`. */
  problemsLetStand?: Record<string, true> | undefined
  /** Read them through `roundsOf`. */
  rounds: Record<string, Round>
  /** Read them through `fixturesOf` or, for those still to come, `planOf`. */
  fixtures: Record<string, Fixture>
  /** Read them through `adjustmentsOf`. */
  adjustments: Record<string, Adjustment>
  redraws?: Redraws | undefined
  /** It is no part of a `CampaignView`, so no game's rule or view can read it. */
  notebook?: Notebook | undefined
  matches: Record<string, StoredMatch<T>>
}

/** The schemas of a campaign's parts. Matches are checked one at a time, so they have their own. */
export function campaignSchemas(game: Game) {
  const rulings = rulingsSchema(game.rulings)
  const { aftermath = z.never(), entry = z.never() } = game.ledger?.schemas ?? {}
  const player = z.strictObject({
    id: Id,
    name: Name,
    number: Position,
    active: z.boolean(),
    removed: z.boolean(),
    mergedInto: Id.exactOptional(),
    photo: Photo.exactOptional(),
  })
  return {
    parts: {
      id: Id,
      title: Name,
      game: z.literal(game.id),
      archived: z.boolean(),
      length: Length,
      ranking: Ranking.optional(),
      ended: z.boolean(),
      players: byOwnId(player),
      rulings,
      roster: game.schemas.storedRoster,
      entries: z.array(z.strictObject({ historyKey: HistoryKey, entry })).max(LIMITS.listLength),
      rulingChanges: z
        .array(z.strictObject({ historyKey: HistoryKey, before: rulings }))
        .max(LIMITS.listLength)
        .optional(),
      problemsLetStand: z.record(Notes, z.literal(true)).optional(),
      rounds: byOwnId(Round),
      fixtures: byOwnId(Fixture),
      adjustments: byOwnId(Adjustment),
      redraws: Redraws.optional(),
      notebook: Notebook.optional(),
    } satisfies { [Part in Exclude<keyof Campaign, 'matches'>]: z.ZodType<Campaign[Part]> },
    match: z
      .strictObject({
        id: Id,
        number: Position,
        title: Notes,
        status: z.enum(['playing', 'finished', 'abandoned']),
        startedAt: Time,
        rulings,
        state: game.schemas.state.nullable(),
        result: Result.nullable(),
        notes: Notes,
        written: Written.exactOptional(),
        photo: Photo.exactOptional(),
        struck: z.boolean(),
        corrected: z.boolean(),
        facts: factsSchema(game.facts).exactOptional(),
        typedOver: TypedOver.exactOptional(),
        scenarioId: Id.nullable(),
        aftermath: aftermath.nullable(),
        planId: Id.nullable(),
        roundId: Id.nullable(),
        historyKey: HistoryKey.nullable(),
        removed: z.boolean(),
      })
      .refine(
        (match) => (match.status === 'finished' ? match.result : match.state) !== null,
        'it has neither a result nor a state',
      ),
  }
}

export function newCampaign(game: Game, id: string, title: string): Campaign {
  return {
    id,
    title,
    game: game.id,
    archived: false,
    length: { type: 'open' },
    ended: false,
    players: {},
    rulings: defaultRulings(game.rulings),
    roster: game.newRoster(),
    entries: [],
    rounds: {},
    fixtures: {},
    adjustments: {},
    matches: {},
  }
}

export const byNumber = (a: { number: number }, b: { number: number }) => a.number - b.number

/** In the order of joining, with identical names told apart. */
export function playersOf(campaign: Pick<Campaign, 'players'>): Player[] {
  const players = Object.values(campaign.players)
    .filter(({ removed }) => !removed)
    .sort(byNumber)
  const names = distinctNames(players.map((player) => player.name))
  return players.map(({ id, name, number, active, photo }, index) => ({
    id,
    name: names[index] ?? name,
    number,
    active,
    ...(photo && { photo }),
  }))
}

export const rulingsOf = <T extends GameTypes>(campaign: Campaign<T>): T['rulings'] =>
  withDefaults(gameOf(campaign).rulings, campaign.rulings)

const lastMade = remembered<unknown>()

/** The roster that the players made, before anything in the ledger. */
export function madeRoster<T extends GameTypes>(campaign: Campaign<T>): T['roster'] {
  const { roster, players } = campaign
  return lastMade(roster as object, [players], () =>
    gameOf(campaign).readRoster(withMerges(campaign)(roster as object), playersOf(campaign)),
  )
}

const lastListed = remembered<StoredMatch[]>()

function inOrder<T extends GameTypes>(campaign: Campaign<T>): StoredMatch<T>[] {
  const { matches, players } = campaign
  const list = () =>
    Object.values(matches)
      .filter(({ removed }) => !removed)
      .sort(byNumber)
      .map(withMerges(campaign))
  // Only frozen state can be cached: an immer draft, or a save being read, changes in place.
  return Object.isFrozen(matches)
    ? (lastListed(matches, [players], list) as StoredMatch<T>[])
    : list()
}

/** In the order of starting, without those that were removed. */
export const storedMatches = <T extends GameTypes>(
  campaign: Campaign<T>,
  isWanted: (match: StoredMatch<T>) => boolean = () => true,
): StoredMatch<T>[] => inOrder(campaign).filter(isWanted)

/** Whether a match is in play or counts. One that is abandoned or struck out frees its fixture. */
export const isLive = ({ status, struck }: Pick<Match, 'status' | 'struck'>): boolean =>
  status !== 'abandoned' && !struck

/** Every planned game, played or not. One between two entries that were then merged is no game. */
export function fixturesOf(campaign: Campaign): Fixture[] {
  const read = withMerges(campaign)
  return Object.values(campaign.fixtures).flatMap((stored) => {
    const fixture = read(stored)
    return fixture.playerIds.length === 1 && stored.playerIds.length > 1 ? [] : fixture
  })
}

export const adjustmentsOf = (campaign: Campaign): Adjustment[] =>
  Object.values(campaign.adjustments).map(withMerges(campaign))

/** The open fixtures: those with no match and no settlement, round by round. */
export function planOf(campaign: Campaign): Fixture[] {
  const unsettled = fixturesOf(campaign).filter(({ settlement }) => !settlement)
  if (!unsettled.length) return []
  const used = new Set(storedMatches(campaign, isLive).map(({ planId }) => planId))
  const roundOf = ({ roundId }: Fixture) => campaign.rounds[roundId ?? '']?.number ?? 0
  return unsettled
    .filter(({ id }) => !used.has(id))
    .sort((a, b) => roundOf(a) - roundOf(b) || byNumber(a, b))
}

/** Immer without freezing, which would walk the whole of every match that is read. */
const { produce } = new Immer({ autoFreeze: false })

/** Each stored match as it was last read, so that a tap does not read the whole season again. */
const lastRead = remembered<Match>()

/** A match with its rulings filled in, and with the names that its players have now. */
export function readMatch<T extends GameTypes>(
  campaign: Campaign<T>,
  stored: StoredMatch<T>,
  roster: T['roster'] | null = stored.status === 'playing' ? madeRoster(campaign) : null,
): Match<T> {
  return lastRead(stored, [campaign.players, roster], () => {
    const game = gameOf(campaign)
    const match = withMerges(campaign)(stored)
    const state: unknown = match.state
    return {
      ...match,
      status: stored.struck ? 'abandoned' : stored.status,
      rulings: withDefaults(game.rulings, stored.rulings),
      state:
        state && produce(state, (draft) => void game.refresh(draft, playersOf(campaign), roster)),
    }
  }) as Match<T>
}

function storedMatch<T extends GameTypes>({ matches }: Campaign<T>, id: string | null | undefined) {
  const stored = id && Object.hasOwn(matches, id) ? matches[id] : undefined
  return stored?.removed ? undefined : stored
}

export function matchOf<T extends GameTypes>(
  campaign: Campaign<T>,
  id: string | null | undefined,
): Match<T> | undefined {
  const stored = storedMatch(campaign, id)
  return stored && readMatch(campaign, stored)
}

const isPlaying = ({ status, struck }: Pick<Match, 'status' | 'struck'>) =>
  status === 'playing' && !struck

export function isInPlay(campaign: Campaign, id: string | null): boolean {
  const stored = storedMatch(campaign, id)
  return !!stored && isPlaying(stored)
}

/** In the order of starting. */
export const matchesOf = <T extends GameTypes>(campaign: Campaign<T>): Match<T>[] =>
  storedMatches(campaign).map((stored) => readMatch(campaign, stored))

/** In the order of starting. */
export const matchesInPlay = <T extends GameTypes>(campaign: Campaign<T>): Match<T>[] =>
  storedMatches(campaign, isPlaying).map((stored) => readMatch(campaign, stored))

type Dated = Pick<Match, 'historyKey' | 'startedAt' | 'id'>
const keyOf = ({ historyKey, startedAt }: Dated) => historyKey ?? [millisecondsOf(startedAt)]

/** The campaign's one order. A match that was never finished is listed by its date. */
export const byHistory = (a: Dated, b: Dated): number =>
  compareKeys(keyOf(a), keyOf(b)) || (a.id < b.id ? -1 : 1)

/** It was finished in format version 1, so whatever lasts of it is already in the roster. */
export const isBeforeTheLedger = ({
  historyKey,
  aftermath,
}: Pick<Match, 'historyKey' | 'aftermath'>) => historyKey !== null && aftermath === null

const lastFinished = remembered<readonly Match[]>()

/**
 * The matches that count, in the history's order. The list keeps its identity during play, so it can key a cache.
 */
export function finishedMatches(campaign: Campaign): readonly Match[] {
  const stored = storedMatches(campaign, ({ status, struck }) => status === 'finished' && !struck)
  return lastFinished(campaign.players, stored, () =>
    stored.map((match) => readMatch(campaign, match)).sort(byHistory),
  )
}

/** The sides of a match's result, or of the result it would have if it were finished now. */
export const sidesOf = (campaign: Campaign, { result, state, rulings }: Match) =>
  (result ?? gameOf(campaign).result(state, rulings)).sides
