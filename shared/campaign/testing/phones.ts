import { z } from 'zod'
import { toolsOf } from '../../games/tools'
import { newTable, NOW } from './table'

/** What each game says of its own permits, for the tests that all games share. */
export const phoneFactsOf = (game) => import(`../../games/${game.id}/testing/phone.ts`)

/** Plays random matches, and calls `visit` before each command of play and after each match. */
export function watchRandomPlay(game, seed, matches, visit) {
  const table = newTable(game, seed)
  const driver = {
    ...table,
    play(command, options) {
      visit(table, { type: 'play', matchId: table.matchId(), command, override: false })
      return table.play(command, options)
    },
  }
  for (let played = 0; played < matches; played++) {
    toolsOf(game).playAtRandom(driver)
    visit(table, null)
  }
  return table
}

function leastOf(node) {
  const options = node.anyOf ?? node.oneOf
  if (options) return leastOf(options.find(({ type }) => type === 'null') ?? options[0])
  if ('const' in node || node.enum) return node.const ?? node.enum[0]
  switch (node.type) {
    case 'object':
      return Object.fromEntries(
        (node.required ?? []).map((key) => [
          key,
          leastOf(node.properties?.[key] ?? node.additionalProperties),
        ]),
      )
    case 'array':
      return Array.from({ length: node.minItems ?? 0 }, () => leastOf(node.items))
    case 'string':
      return ['1', NOW].find((text) => new RegExp(node.pattern ?? '').test(text))
    case 'boolean':
      return false
    case 'integer':
    case 'number':
      return Math.max(0, node.minimum ?? 0)
    default:
      return null
  }
}

/** The least command of each type that a union has, with `fields` wherever they fit. */
export function oneOfEach(schema, fields = {}) {
  const whole = z.toJSONSchema(schema, { io: 'input' })
  return (whole.oneOf ?? whole.anyOf ?? [whole]).map(leastOf).map((least) =>
    Object.entries(fields).reduce((command, [key, value]) => {
      const aimed = { ...command, [key]: value }
      return key in command && schema.safeParse(aimed).success ? aimed : command
    }, least),
  )
}
