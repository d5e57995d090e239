import fs from 'node:fs'
import { crc32 } from 'node:zlib'
import { driverOn } from '@shared/campaign/driver'
import { beginCampaign } from '@shared/campaign/season/begin'
import { gameOf } from '@shared/games/list'
import { toolsOf } from '@shared/games/tools'
import { journalIn, textOf } from './journals'
import { busiestOf, campaignFile, type Size } from './setting'

// Plays one game's campaigns through its real rules. Each ends on the game's busiest screen.
const [folder = '', id = ''] = process.argv.slice(2)
const game = gameOf({ game: id })
const now = () => new Date().toISOString()
const journal = beginCampaign(game, 'Benchmark', { id: 'bench', at: now(), checksum: crc32 })
const driver = driverOn(journal, 1, now)

function save(size: Size) {
  const copy = journalIn(textOf(journal))
  busiestOf(game).arrange(driverOn(copy, 2, now))
  fs.writeFileSync(campaignFile(folder, game, size), textOf(copy))
  const matches = Object.keys(copy.state.matches).length
  console.error(`${game.name}, ${size}: ${matches} ${game.words.matches}, ${copy.lastSeq} actions`)
}

let played = 0
for (const [size, matches] of Object.entries({ new: 0, usual: 30, large: 300 })) {
  for (; played < matches; played++) toolsOf(game).playAtRandom(driver)
  save(size as Size)
}
