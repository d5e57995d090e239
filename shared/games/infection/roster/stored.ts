import { z } from 'zod'
import { byId } from '../../../core/by-id'
import { byOwnId, Id } from '../../../core/fields'
import type { Player } from '../../../core/game'
import { mapValues } from '../../../core/map-values'
import { kitOf } from './items'
import { Goal, Secret, SurvivorSheet } from './sheet'
import type { Roster } from './state'

// A save has Goals and secrets by id, so that writing one patches that one, whoever else is writing
// on the same sheet. Everything that reads the roster has them as lists.

/** A place in a list, counted from 1. */
const number = z.int().min(1)

const lines = <Line extends { id: string }>(line: z.ZodType<Line>) =>
  byOwnId(line).refine((all) => Object.keys(all).length <= 50, 'a sheet has 50 at most')

const StoredMember = SurvivorSheet.extend({
  goals: lines(Goal.extend({ number })),
  secrets: lines(Secret.extend({ number })),
  number,
  dead: z.boolean(),
  erased: z.array(Id).max(2000).exactOptional(),
})
export type StoredMember = z.infer<typeof StoredMember>

export const StoredRoster = z.strictObject({ survivors: byOwnId(StoredMember) })
export type StoredRoster = z.infer<typeof StoredRoster>

export const newRoster = (): StoredRoster => ({ survivors: {} })

export type Numbered<Line> = Record<string, Line & { number: number }>

export const nextNumber = (all: Numbered<unknown>): number =>
  1 + Object.values(all).reduce((last, one) => Math.max(last, one.number), 0)

const numbered = <Line extends { id: string }>(list: Line[]): Numbered<Line> =>
  Object.fromEntries(list.map((line, index) => [line.id, { ...line, number: index + 1 }]))

const inOrder = <Line>(all: Numbered<Line>) =>
  Object.values(all).sort((a, b) => a.number - b.number)

/** Adds a living Survivor, after all the others. */
export function storeSheet(roster: StoredRoster, sheet: SurvivorSheet): StoredMember {
  const member = {
    ...sheet,
    ...kitOf(sheet),
    goals: numbered(sheet.goals),
    secrets: numbered(sheet.secrets),
    number: nextNumber(roster.survivors),
    dead: false,
  }
  roster.survivors[sheet.id] = member
  return member
}

export const readRoster = ({ survivors }: StoredRoster, players: Player[]): Roster => ({
  survivors: mapValues(survivors, (member) => ({
    ...member,
    playerId: byId(players, member.playerId)?.id ?? null,
    goals: inOrder(member.goals).map(({ id, text, status, isPublic }) => ({
      id,
      text,
      status,
      ...(isPublic && { isPublic }),
    })),
    secrets: inOrder(member.secrets).map(({ id, text, told }) => ({ id, text, told })),
  })),
})
