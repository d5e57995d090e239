import path from 'node:path'
import type { Locator, Page } from '@playwright/test'
import type { CampaignView, Game } from '@shared/core/game'
import type { Driver } from '@shared/core/tools'
import { PHONES_ON_LOOPBACK } from '../../e2e/support/browser'

export const APP = path.resolve('out/main/index.js')
export const FLOOR = path.resolve('build/bench/floor/main.js')
export const ELECTRON = process.env.ELECTRON_EXEC_PATH ?? ''
export const script = (name: string) => path.resolve(`out/bench/${name}.js`)

/** `pictured` is the usual campaign with photos. */
export type Size = 'new' | 'usual' | 'large' | 'pictured'

export const campaignFile = (folder: string, game: Game, size: Size) =>
  path.join(folder, `${game.id}-${size}.safehouse`)

/** Each game's e2e folder says how to reach its busiest screen, and what to tap there. */
interface Busiest {
  arrange(driver: Driver): void
  nextTap(page: Page): Locator | Promise<Locator>
  /** The same, on the phone of a player whose go it is. */
  nextPhoneTap(page: Page): Locator | Promise<Locator>
  /** For each figure on that screen, the roster command that gives it a photo. */
  photoEdits(campaign: CampaignView): ((photo: string) => unknown)[]
}

const BUSIEST = import.meta.glob<Busiest>('../../e2e/*/busiest.ts', { eager: true })

export function busiestOf(game: Game): Busiest {
  const busiest = BUSIEST[`../../e2e/${game.id}/busiest.ts`]
  if (!busiest) throw new Error(`${game.name} has no busiest.ts`)
  return busiest
}

/** How to start Electron on `main`, with a profile of this name. */
export function launchOptions(folder: string, profile: string, main: string, ...files: string[]) {
  const flags = (process.env.SAFEHOUSE_ELECTRON_FLAGS ?? '').split(' ').filter(Boolean)
  return {
    executablePath: ELECTRON,
    args: [main, ...flags, `--user-data-dir=${path.join(folder, profile)}`, ...files],
    env: {
      ...process.env,
      ...PHONES_ON_LOOPBACK,
      SAFEHOUSE_FOLDER: path.join(folder, 'Safehouse'),
    },
  }
}
