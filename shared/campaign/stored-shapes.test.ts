import { expect, test } from 'vitest'
import { z } from 'zod'
import { ReportEvent } from '../core/report'
import { GAMES } from '../games/list'
import { campaignSchemas } from './campaign'
import { VERSION } from './migrations'

// Each stored shape is kept under the version that stores it. If one of these fails for a released
// version, raise the version and add a migration. Only a draft's snapshot may be taken again.

/** One line for each thing that a schema allows, in an order that no refactoring changes. */
function linesOf(node, path) {
  if (typeof node !== 'object' || node === null) return [`${path} ${node}`]
  const { properties = {}, required = [], items, anyOf, oneOf = anyOf, ...facts } = node
  delete facts.$schema
  const nested = Object.entries(facts).filter(([, value]) => value?.constructor === Object)
  const plain = Object.entries(facts)
    .filter(([, value]) => value?.constructor !== Object)
    .map(([key, value]) => `${key}=${JSON.stringify(key === 'enum' ? value.toSorted() : value)}`)
  return [
    ...(plain.length ? [`${path} ${plain.sort().join(' ')}`] : []),
    ...nested.flatMap(([key, value]) => linesOf(value, `${path}<${key}>`)),
    ...(items ? linesOf(items, `${path}[]`) : []),
    ...(oneOf ?? []).flatMap((option) =>
      linesOf(option, `${path}|${option.properties?.type?.const ?? ''}`),
    ),
    ...Object.entries(properties).flatMap(([key, value]) =>
      linesOf(value, `${path}.${key}${required.includes(key) ? '' : '?'}`),
    ),
  ]
}

const shapeOf = (schemas) =>
  Object.entries(schemas)
    .flatMap(([name, schema]) => linesOf(z.toJSONSchema(schema), name))
    .sort()
    .map((line) => `${line}\n`)
    .join('')

test.each(GAMES)('what $name stores is what its version says', async (game) => {
  const { storedRoster: roster, state } = game.schemas
  const items = Object.fromEntries(game.collection.map(({ id, schema }) => [id, schema]))
  const stored = { roster, state, ...game.ledger?.schemas, ...game.facts.schemas, ...items }
  await expect(shapeOf(stored)).toMatchFileSnapshot(
    `../games/${game.id}/testing/stored-version-${game.version}.txt`,
  )
})

test('what every campaign stores is what the format’s version says', async () => {
  const schemas = new Proxy({}, { get: () => z.unknown() })
  const { parts, match } = campaignSchemas({ id: 'any', rulings: {}, schemas, facts: { schemas } })
  await expect(shapeOf({ ...parts, match, event: ReportEvent })).toMatchFileSnapshot(
    `./testing/stored-version-${VERSION}.txt`,
  )
})
