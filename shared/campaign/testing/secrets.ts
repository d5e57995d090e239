import { z } from 'zod'
import { toolsOf } from '../../games/tools'
import { newTable } from './table'

/** What a game's tests say is private, written apart from the game's own definition. */
export const secretFactsOf = (game) => import(`../../games/${game.id}/testing/secrets.ts`)

/** The markers in a value. Each names the player who may read it, or the laptop. */
export const markersIn = (value): string[] => JSON.stringify(value).match(/ZEBRA_[\w-]+/g) ?? []
export const ownerOf = (marker: string) => marker.split('_')[1].replace('X', '-')

/**
 * Plays one random match and begins another, and writes a marker in everything private as each
 * begins. `visit` is called after each command of play, and told whether it is one that writes.
 */
export function playWithSecrets(game, facts, seed, visit) {
  const table = newTable(game, seed)
  let markers = 0
  // Paper would break a line at a hyphen, and so hide the marker.
  const mark = (ownerId) => `ZEBRA_${ownerId?.replace('-', 'X') ?? 'laptop'}_${++markers}`
  const watched = (isWriting) => ({
    ...table,
    play(command, options) {
      const outcome = table.play(command, options)
      visit(table, isWriting)
      return outcome
    },
  })
  const enough = new Error('The second match has begun')
  const driver = {
    ...watched(false),
    start(setup, rulings) {
      table.start(setup, rulings)
      facts.writeSecrets(watched(true), mark)
      if (table.campaign().matches.length > 1) throw enough
    },
  }
  toolsOf(game).playAtRandom(driver)
  visit(table, true)
  try {
    toolsOf(game).playAtRandom(driver)
  } catch (error) {
    if (error !== enough) throw error
  }
  return { ...table, mark }
}

function pathsIn(node, path: string[]): string[][] {
  const options = node.anyOf ?? node.oneOf ?? node.allOf
  if (options) return options.flatMap((option) => pathsIn(option, path))
  const member = node.items ?? node.additionalProperties
  const isChoice = 'const' in node || node.enum || (node.pattern ?? '\\S') !== '\\S'
  return [
    ...([node.type].flat().includes('string') && !isChoice ? [path] : []),
    ...(member ? pathsIn(member, [...path, '*']) : []),
    ...Object.entries(node.properties ?? {}).flatMap(([key, one]) => pathsIn(one, [...path, key])),
  ]
}

/** Each place in a schema that takes free text. `*` stands for any member of a list or record. */
export const textPathsOf = (schema): string[][] => pathsIn(z.toJSONSchema(schema), [])

export function valuesAt(value, [key, ...rest]: string[]) {
  if (value === null || value === undefined) return []
  if (key === undefined) return [value]
  return (key === '*' ? Object.values(value) : [value[key]]).flatMap((one) => valuesAt(one, rest))
}
