import fs from 'node:fs'
import path from 'node:path'
import { crc32 } from 'node:zlib'
import type { Page } from '@playwright/test'
import type { CampaignCommand } from '@shared/campaign/commands'
import { commitOrThrow } from '@shared/campaign/driver'
import { beginCampaign } from '@shared/campaign/season/begin'
import type { Game } from '@shared/core/game'
import { placeByScore } from '@shared/core/result'
import { GAMES } from '@shared/games/list'
import { interleaved, median, reportRatio } from './figures'
import { textOf } from './journals'
import { APP } from './setting'
import { timeTap, WARM_UP, Windows } from './windows'

const FEW = 5
const MANY = 50
const MATCHES = 30
const PLAYERS = 12
/** The club's members, of whom each campaign has a different twelve. */
const MEMBERS = 20
const VISITS = 15

/** A season that has ended. Its results are typed in, since the club reads nothing else. */
function season(game: Game, number: number): string {
  const at = new Date(Date.UTC(2020, number)).toISOString()
  const journal = beginCampaign(game, `Season ${number}`, { id: `c${number}`, at, checksum: crc32 })
  const run = (command: CampaignCommand) => commitOrThrow(journal, journal.prepare(command, at))
  const players = Array.from({ length: PLAYERS }, (_, seat) => ({
    id: `p${seat}`,
    name: `Member ${(number + seat) % MEMBERS}`,
  }))
  run({ type: 'add-players', players })
  for (let match = 0; match < MATCHES; match++) {
    const scores = Array.from(
      { length: game.seats.usual },
      (_, side) => (number + match * (side + 2)) % 11,
    )
    const sides = placeByScore(scores).map((placing, side) => ({
      ...placing,
      playerId: `p${(match + side * (1 + (number % 3))) % PLAYERS}`,
      score: scores[side] ?? 0,
      label: '',
      detail: '',
    }))
    run({
      type: 'record',
      matchId: `m${match}`,
      title: 'Typed in',
      result: { sides },
      planId: null,
    })
  }
  run({ type: 'end', ended: true })
  return textOf(journal)
}

/** From the tap on Home to the frame with the all-time table. Each visit reads the index afresh. */
async function visit(page: Page, campaigns: number): Promise<number> {
  const time = await timeTap(page.getByRole('button', { name: 'The club' }), '.all-time tbody tr')
  await page.getByText(`${campaigns * MATCHES} games in ${campaigns} campaigns`).waitFor()
  await page.getByRole('link', { name: 'Home' }).click()
  await page.getByRole('list', { name: 'Your campaigns' }).waitFor()
  return time
}

export async function measureClub(folder: string) {
  const seasons = Array.from({ length: MANY }, (_, number) =>
    GAMES.filter((_, index) => index === number % GAMES.length).map((game) => season(game, number)),
  ).flat()
  const running: Windows[] = []
  async function visitor(count: number) {
    const own = path.join(folder, `club-${count}`)
    fs.rmSync(own, { recursive: true, force: true })
    fs.mkdirSync(path.join(own, 'Safehouse'), { recursive: true })
    for (const [number, text] of seasons.slice(0, count).entries()) {
      fs.writeFileSync(path.join(own, 'Safehouse', `Season ${number}.safehouse`), text)
    }
    const windows = new Windows(own)
    running.push(windows)
    const page = await windows.open('profile', APP)
    return () => visit(page, count)
  }
  try {
    const subjects = { few: await visitor(FEW), many: await visitor(MANY) }
    const times = await interleaved(WARM_UP + VISITS, subjects)
    // The first visit makes the index.
    const middle = (name: keyof typeof times) => median(times[name].slice(WARM_UP))
    reportRatio(
      `The club’s page, ${MANY} campaigns against ${FEW}`,
      [middle('many'), middle('few')],
      'ms',
      2,
    )
  } finally {
    for (const windows of running) await windows.close()
  }
}
