import { expect, test } from 'vitest'
import { commandsOf, playedCampaign } from '../campaign/testing/played'
import { GAMES } from './list'

test.each(GAMES)('random play of $name includes several kinds of correction', (game) => {
  const types = commandsOf(playedCampaign(game, 2)).map(({ command }) => command?.type ?? '')
  const corrections = new Set(types.filter((type) => /^(correct-|retype)/.test(type)))
  expect(corrections.size).toBeGreaterThanOrEqual(3)
})
