import fs from 'node:fs'
import type { Page } from '@playwright/test'
import { finishedMatches, playersOf } from '@shared/campaign/campaign'
import type { CampaignCommand } from '@shared/campaign/commands'
import { commitOrThrow, type CampaignJournal } from '@shared/campaign/driver'
import { viewOf } from '@shared/campaign/view'
import type { Game } from '@shared/core/game'
import { storePhoto } from '../../e2e/support/photos'
import { SHAPES } from '../../renderer/ui/photo/crop'
import { interleaved, mean, reportRatio } from './figures'
import { journalIn, textOf } from './journals'
import { launchOnce, meanLaunch } from './launching'
import { APP, busiestOf, campaignFile, FLOOR } from './setting'
import { tapAndUndo, TAPS, WARM_UP, Windows } from './windows'

const PHOTOS = 100
const LAUNCHES = 21

/** Everyone on the busiest screen, then each player, then each finished match. */
function placesForPhotos({ state }: CampaignJournal, game: Game) {
  const place = (shape: keyof typeof SHAPES, give: (photo: string) => CampaignCommand) => ({
    size: SHAPES[shape],
    give,
  })
  return [
    ...busiestOf(game)
      .photoEdits(viewOf(state))
      .map((edit) => place('portrait', (photo) => ({ type: 'roster', command: edit(photo) }))),
    ...playersOf(state).map(({ id }) =>
      place('portrait', (photo) => ({ type: 'set-player-photo', id, photo })),
    ),
    ...finishedMatches(state).map(({ id: matchId }) =>
      place('table', (photo) => ({ type: 'set-match-photo', matchId, photo })),
    ),
  ]
}

/** Where there are fewer places than photos, the first places have theirs replaced. */
async function makePictured(folder: string, game: Game, painter: Page) {
  const journal = journalIn(fs.readFileSync(campaignFile(folder, game, 'usual'), 'utf8'))
  const places = placesForPhotos(journal, game)
  for (let count = 0; count < PHOTOS; count++) {
    const place = places[count % places.length]
    if (!place) throw new Error('Nothing here can have a photo')
    const photo = await storePhoto(journal, painter, count * 3, place.size)
    commitOrThrow(journal, journal.prepare(place.give(photo), new Date().toISOString()))
  }
  fs.writeFileSync(campaignFile(folder, game, 'pictured'), textOf(journal))
}

export async function measurePhotos(folder: string, game: Game) {
  const painting = new Windows(folder)
  await makePictured(folder, game, await painting.open('floor', FLOOR))
  await painting.close()

  const windows = new Windows(folder)
  const plain = (await windows.openCopy(game, 'usual')).page
  const pictured = (await windows.openCopy(game, 'pictured')).page
  const taps = await interleaved(WARM_UP + TAPS, {
    usual: () => tapAndUndo(game, plain),
    pictured: () => tapAndUndo(game, pictured),
  })
  const shown = await pictured.locator('main img').count()
  await windows.close()
  if (!shown) throw new Error('The busiest screen shows no photo')
  const tap = (size: keyof typeof taps) => mean(taps[size].slice(WARM_UP).map(({ tap }) => tap))
  const name = `${game.name}: tap with ${PHOTOS} photos, ${shown} on screen, against none`
  reportRatio(name, [tap('pictured'), tap('usual')], 'ms', 1.2)

  const launcher = (size: keyof typeof taps) => () =>
    launchOnce(folder, `launch-${size}`, APP, campaignFile(folder, game, size))
  const launches = await interleaved(1 + LAUNCHES, {
    usual: launcher('usual'),
    pictured: launcher('pictured'),
  })
  reportRatio(
    `${game.name}: launch with ${PHOTOS} photos, against none`,
    [meanLaunch(launches.pictured).ms, meanLaunch(launches.usual).ms],
    'ms',
    1.1,
  )
}
