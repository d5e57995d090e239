import fs from 'node:fs'
import type { Game } from '@shared/core/game'
import {
  FRAME_MS,
  interleaved,
  mean,
  percentile,
  reportExtra,
  reportOnly,
  reportRatio,
} from './figures'
import { FLOOR } from './setting'
import { tapAndUndo, timeTap, UNDO, WARM_UP, Windows } from './windows'

/** A 95th percentile needs more samples than a mean. */
const PERCENTILE_TAPS = 100
const VISITS = 60

const REDO = 'header [aria-label^=Redo]'

const lineCount = (file: string) => fs.readFileSync(file, 'latin1').split('\n').length

export async function measureTaps(folder: string, game: Game) {
  const windows = new Windows(folder)
  const floorButton = (await windows.open('floor', FLOOR)).locator('button')
  const lines = new Map<string, number>()
  async function subjectOf(size: 'new' | 'large') {
    const { file, page } = await windows.openCopy(game, size)
    lines.set(file, lineCount(file))
    const sample = () => tapAndUndo(game, page)
    const link = (screen: string) => page.locator(`nav a[href*="/campaign/${screen}"]`)
    let visits = 0
    /** There is play before each visit, so that nothing is gained by looking twice at one state. */
    async function overview() {
      await page.locator(visits++ % 2 ? UNDO : REDO).click()
      await page.locator('body[data-pending="0"]').waitFor()
      const ms = await timeTap(link('overview'), 'main ol li[data-when]')
      await link('play').click()
      return ms
    }
    return { sample, overview, firstTap: (await sample()).tap }
  }

  const firstOnFloor = await timeTap(floorButton)
  const fresh = await subjectOf('new')
  const large = await subjectOf('large')
  const samples = await interleaved(WARM_UP + PERCENTILE_TAPS, {
    floor: async () => ({ tap: await timeTap(floorButton), undo: 0 }),
    new: fresh.sample,
    large: large.sample,
  })
  const overviews = await interleaved(WARM_UP + VISITS, {
    new: fresh.overview,
    large: large.overview,
  })
  await windows.close()
  for (const [file, before] of lines) {
    if (lineCount(file) - before !== 2 * (1 + WARM_UP + PERCENTILE_TAPS) + WARM_UP + VISITS)
      throw new Error('A tap saved nothing')
  }
  type Name = keyof typeof samples
  const times = (name: Name, act: 'tap' | 'undo') =>
    samples[name].slice(WARM_UP).map((sample) => sample[act])
  const slow = (name: Name) => percentile(times(name, 'tap'), 0.95)
  reportExtra(
    `${game.name}: tap to saved and painted, 95th percentile`,
    [slow('new'), slow('floor')],
    2 * FRAME_MS,
    FRAME_MS,
  )
  for (const act of ['tap', 'undo'] as const) {
    const name = `${game.name}: ${act}, large against new`
    reportRatio(name, [mean(times('large', act)), mean(times('new', act))], 'ms', 1.2)
  }
  const visit = (name: 'new' | 'large') => mean(overviews[name].slice(WARM_UP))
  reportRatio(
    `${game.name}: the Overview, large against new`,
    [visit('large'), visit('new')],
    'ms',
    1.2,
  )
  reportOnly(`${game.name}: first tap after launch, new`, [fresh.firstTap, firstOnFloor])
  reportOnly(`${game.name}: first tap after launch, large`, [large.firstTap, firstOnFloor])
}
