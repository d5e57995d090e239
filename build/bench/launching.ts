import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Game } from '@shared/core/game'
import { interleaved, mean, reportRatio } from './figures'
import { APP, campaignFile, FLOOR, launchOptions, script } from './setting'

const LAUNCHES = 41
const SETTLE_MS = 700
/** A profile's first launch stays open until main has written its compiled code, as a user's would. */
const FIRST_SETTLE_MS = 3500

/** In MB, for a process and all its descendants. Only Linux tells it. */
function summedPss(pid: number): number {
  const inProc = (name: string) => fs.readFileSync(`/proc/${pid}/${name}`, 'utf8')
  const children = fs
    .readdirSync(`/proc/${pid}/task`)
    .flatMap((thread) => inProc(`task/${thread}/children`).split(' ').filter(Boolean))
  const own = Number(/^Pss:\s+(\d+)/m.exec(inProc('smaps_rollup'))?.[1] ?? 0) / 1024
  return children.reduce((sum, child) => sum + summedPss(Number(child)), own)
}

export async function launchOnce(
  folder: string,
  profile: string,
  main: string,
  ...files: string[]
) {
  const { executablePath, args, env } = launchOptions(folder, profile, script('launcher'), ...files)
  const isFirst = !fs.existsSync(path.join(folder, profile))
  const start = Date.now()
  const child = spawn(executablePath, args, {
    env: { ...env, BENCH_MAIN: main },
    stdio: ['ignore', 'pipe', 'ignore'],
    timeout: 60_000,
  })
  const exited = once(child, 'exit')
  for await (const line of createInterface(child.stdout)) {
    if (!line.startsWith('painted ')) continue
    await sleep(isFirst ? FIRST_SETTLE_MS : SETTLE_MS)
    const memory = process.platform === 'linux' ? summedPss(Number(child.pid)) : 0
    child.kill()
    await exited
    return { ms: Number(line.split(' ')[1]) - start, memory }
  }
  throw new Error(`${main} showed nothing`)
}

/**
 * The first launch is left out, since it makes the profile and the checkpoint. A shared machine
 * switches between two speeds, and two medians can fall one on each, so these are means.
 */
export function meanLaunch(launches: { ms: number; memory: number }[]) {
  const later = launches.slice(1)
  return { ms: mean(later.map(({ ms }) => ms)), memory: mean(later.map(({ memory }) => memory)) }
}

export async function measureLaunches(folder: string, game: Game) {
  const samples = await interleaved(1 + LAUNCHES, {
    floor: () => launchOnce(folder, 'floor', FLOOR),
    app: () => launchOnce(folder, 'launch', APP, campaignFile(folder, game, 'usual')),
  })
  const app = meanLaunch(samples.app)
  const floor = meanLaunch(samples.floor)
  const launch = `${game.name}: launch to the usual campaign`
  reportRatio(launch, [app.ms, floor.ms], 'ms', 1.7, 1.5)
  if (process.platform !== 'linux') return
  reportRatio(`${game.name}: memory`, [app.memory, floor.memory], 'MB', 1.5)
}
