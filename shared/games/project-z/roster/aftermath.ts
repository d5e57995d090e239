import { z } from 'zod'
import { count, Id } from '../../../core/fields'
import type { Character } from '../../../core/ledger'
import { total } from '../../../core/total'
import { killerOf, markersOf, profilesOf, type Profile } from '../match/lookups'
import { Health, type Fight } from '../match/state'
import { MAX_CARDS, MiniatureNumber, NumberKey, numbersOf, type Miniature } from './team'

export const D6 = z.int().min(1).max(6)

/** One miniature's part in a game. */
export const Part = z.strictObject({
  end: Health,
  /** The value of the Loot that it recovered, if it recovered any. */
  loot: count().exactOptional(),
  /** Rival miniatures that it Slew, and plain zombies. */
  kills: count().exactOptional(),
  zombies: count().exactOptional(),
  /** In format version 2: it is known to have played only because it was named as a casualty. */
  isInferred: z.literal(true).exactOptional(),
})
export type Part = z.infer<typeof Part>

const TeamPart = z.strictObject({
  /** The ids of the cards that it fielded. */
  units: z.array(Id).max(MAX_CARDS),
  /** Loot that no miniature is credited with, such as a Vending Machine's. */
  otherLoot: count(),
  /** By the number of each miniature that took part. */
  miniatures: z.record(NumberKey, Part),
  /**
   * In a typed-in game, whoever else was fit on these cards played too, unless it was `absent`. If
   * `units` is empty, nobody said which of these cards were fielded.
   */
  others: z
    .strictObject({
      unitIds: z.array(Id).max(MAX_CARDS),
      absent: z.array(MiniatureNumber).max(1600),
    })
    .exactOptional(),
})
export type TeamPart = z.infer<typeof TeamPart>

export const Credit = z.strictObject({
  number: MiniatureNumber,
  for: z.enum(['part', 'loot', 'kill']),
  isEarned: z.boolean(),
})
export type Credit = z.infer<typeof Credit>

const ByHand = z.strictObject({
  teamId: Id,
  credits: z.array(Credit).max(5000),
  otherLoot: z.strictObject({ from: count(), to: count() }),
})

/** What happened to each miniature in a game. The campaign's style decides how much of it lasts. */
export const Aftermath = z.strictObject({
  teams: z.record(Id, TeamPart),
  /** Hold Out's d6, by character id. A roll is kept when its game is corrected or reopened. */
  rolls: z.record(Id, D6),
  /** The second d6, which names a scar. It is kept in the same way. */
  scarRolls: z.record(Id, D6).exactOptional(),
  isTypedIn: z.literal(true).exactOptional(),
  /** While its game is reopened, what was credited by hand, which Finish puts back. */
  byHand: z.array(ByHand).max(200).exactOptional(),
})
export type Aftermath = z.infer<typeof Aftermath>

export const characterId = (teamId: string, number: number | string) =>
  `${teamId.slice(-74)}-${number}`

export const partsOf = ({ teams }: Aftermath, teamId: string) =>
  Object.entries(teams[teamId]?.miniatures ?? {}).map(([number, part]) => ({
    ...part,
    number: Number(number),
    id: characterId(teamId, number),
  }))

/** A miniature's part in a game, if it had one, and the number that it played under. */
export function partOf(team: TeamPart | undefined, miniature: Miniature) {
  const number = numbersOf(miniature).find((one) => team?.miniatures[one]) ?? miniature.number
  return { playedAs: number, part: team?.miniatures[number] }
}

/** In a Breakthrough the attacker recovers only what it carried off through the exit. */
function partIn(fight: Fight, { id, fighter }: Profile, attacker: number): Part {
  const isStopped =
    fight.scenario.scoring === 'breakthrough' && fighter.side === attacker && !fighter.escaped
  const markers = isStopped ? [] : markersOf(fight, id)
  const kills = fight.fighters.filter(
    (other) => killerOf(other) === id && other.side !== fighter.side,
  ).length
  return {
    end: fighter.health,
    ...(markers.length > 0 && { loot: total(markers, ({ value }) => value) }),
    ...(kills > 0 && { kills }),
    ...(!!fighter.zombieKills && { zombies: fighter.zombieKills }),
  }
}

export function aftermath(fight: Fight, earlier: Aftermath | null, attacker = 0): Aftermath {
  const teams = fight.sides.map(({ teamId, unitIds = [], extraMarkers }, side) => {
    const parts = profilesOf(fight, side).map((one) => [
      one.fighter.number,
      partIn(fight, one, attacker),
    ])
    const miniatures: TeamPart['miniatures'] = Object.fromEntries(parts)
    return [teamId, { units: [...unitIds], otherLoot: extraMarkers, miniatures }]
  })
  return {
    teams: Object.fromEntries(teams),
    rolls: { ...earlier?.rolls },
    ...(earlier?.scarRolls && { scarRolls: { ...earlier.scarRolls } }),
  }
}

export const cast = (fight: Fight): Character[][] =>
  fight.sides.map(({ teamId }, side) =>
    profilesOf(fight, side).map(({ fighter, known }) => ({
      id: characterId(teamId, fighter.number),
      name: known,
    })),
  )

export const casualties = (after: Aftermath): string[] =>
  Object.keys(after.teams)
    .flatMap((teamId) => partsOf(after, teamId))
    .flatMap(({ id, end }) => (end === 'slain' ? [id] : []))
