import type { z } from 'zod'
import { explainIssue, LIMITS } from '../core/fields'
import type { Game } from '../core/game'
import { findGame, gameOf } from '../games/list'
import type { Path } from '../journal/patches'
import { campaignSchemas, type Campaign } from './campaign'

const built = new Map<Game, ReturnType<typeof campaignSchemas>>()

export function schemasOf(campaign: Campaign) {
  const game = gameOf(campaign)
  const schemas = built.get(game) ?? campaignSchemas(game)
  built.set(game, schemas)
  return schemas
}

function check(name: string, schema: z.ZodType, value: unknown): string | null {
  const { error } = schema.safeParse(value)
  return error ? explainIssue(error, name) : null
}

function checkMatch(campaign: Campaign, id: string): string | null {
  if (!Object.hasOwn(campaign.matches, id)) return null
  const match = campaign.matches[id]
  const problem = check(`a ${gameOf(campaign).words.match}`, schemasOf(campaign).match, match)
  return problem ?? (match?.id === id ? null : 'A match is filed under the wrong id')
}

function* checkPart(campaign: Campaign, part: string): Iterable<string | null> {
  const parts: Record<string, z.ZodType> = schemasOf(campaign).parts
  const value: unknown = Reflect.get(campaign, part)
  if (part !== 'matches') {
    const schema = Object.hasOwn(parts, part) ? parts[part] : undefined
    yield schema ? check(`the ${part}`, schema, value) : `A campaign has no part called ${part}`
  } else if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    yield 'Its list of matches is missing'
  } else {
    for (const id of Object.keys(value)) yield checkMatch(campaign, id)
  }
}

/** Limits players and matches, because the standings take time in proportion to their product. */
function checkSize(campaign: Campaign): string | null {
  const tooMany = (['players', 'matches', 'fixtures', 'rounds', 'adjustments'] as const).find(
    (part) => Object.keys(campaign[part] ?? {}).length > LIMITS[part],
  )
  return tooMany ? `A campaign can have ${LIMITS[tooMany]} ${tooMany} at most` : null
}

export function checkParts(campaign: Campaign, paths: Path[]): string | null {
  if (paths.some(([part]) => part === 'game')) return 'A campaign cannot change its game'
  const seen = new Set<string>()
  for (const [part, id] of paths) {
    const isMatch = part === 'matches' && id !== undefined
    const key = isMatch ? `matches/${id}` : String(part)
    if (seen.has(key)) continue
    seen.add(key)
    const problems = isMatch ? [checkMatch(campaign, String(id))] : [...checkPart(campaign, key)]
    const problem = problems.find(Boolean)
    if (problem) return problem
  }
  return paths.some((path) => path.length <= 2) ? checkSize(campaign) : null
}

export function* checkWhole(state: unknown): Iterable<string | null> {
  const campaign = state as Campaign
  if (!findGame(campaign?.game)) {
    yield 'It is for a game that this version of Safehouse does not have'
    return
  }
  yield checkSize(campaign)
  const parts = [...Object.keys(schemasOf(campaign).parts), 'matches', ...Object.keys(campaign)]
  for (const part of new Set(parts)) yield* checkPart(campaign, part)
}
