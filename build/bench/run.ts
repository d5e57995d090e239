import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import type { Game } from '@shared/core/game'
import { GAMES } from '@shared/games/list'
import { measureBalance } from './balance'
import { measureClub } from './club'
import { heading } from './figures'
import { measureLaunches } from './launching'
import { measureOpening, measureRefusals, measureWorkbookRefusal } from './opening'
import { measurePhones } from './phones'
import { measurePhotos } from './photos'
import { campaignFile, script } from './setting'
import { measureTaps } from './tapping'

const PARTS: Record<string, (folder: string) => Promise<void>> = {
  async launch(folder) {
    for (const game of GAMES) await measureLaunches(folder, game)
  },
  async tap(folder) {
    for (const game of GAMES) await measureTaps(folder, game)
  },
  async phones(folder) {
    for (const game of GAMES) await measurePhones(folder, game)
  },
  async photos(folder) {
    for (const game of GAMES) await measurePhotos(folder, game)
  },
  async open(folder) {
    for (const game of GAMES) await measureOpening(folder, game)
    measureRefusals(folder)
    measureWorkbookRefusal(folder)
  },
  club: measureClub,
}

async function makeCampaigns(folder: string, game: Game) {
  if (fs.existsSync(campaignFile(folder, game, 'large'))) return
  const args = [script('make-campaigns'), folder, game.id]
  const [code] = await once(spawn(process.execPath, args, { stdio: 'inherit' }), 'exit')
  if (code !== 0) throw new Error(`The ${game.name} campaigns could not be played`)
}

async function measureSpeed(parts: string[]) {
  // A folder that is named keeps its campaigns from one run to the next.
  const kept = process.env.BENCH_FOLDER
  const folder = kept ?? fs.mkdtempSync(path.join(os.tmpdir(), 'safehouse-bench-'))
  try {
    fs.mkdirSync(folder, { recursive: true })
    // The club makes its own campaigns, and the others' take minutes to play.
    const needsPlay = parts.some((part) => part !== 'club')
    if (needsPlay) await Promise.all(GAMES.map((game) => makeCampaigns(folder, game)))
    heading()
    for (const part of parts) await PARTS[part]?.(folder)
    const load = os.loadavg().map((one) => one.toFixed(1))
    console.log(
      `\n${os.cpus().length} × ${os.cpus()[0]?.model}, ${os.type()}, load ${load.join(' ')}\n`,
    )
  } finally {
    if (!kept) fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  }
}

const NAMES = [...Object.keys(PARTS), 'balance']
const asked = process.argv.length > 2 ? process.argv.slice(2) : NAMES
if (!asked.every((part) => NAMES.includes(part))) {
  console.error(`Usage: npm run bench -- [${NAMES.join('] [')}]`)
  process.exit(2)
}
const timed = asked.filter((part) => part !== 'balance')
if (timed.length) await measureSpeed(timed)
if (asked.includes('balance')) await measureBalance()
