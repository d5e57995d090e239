import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { BANDS, isInBand, SIZES, type Difficulty } from '@shared/games/infection/tools/balance'
import { row } from './figures'
import { script } from './setting'

async function sharesAt(difficulty: Difficulty): Promise<number[]> {
  const worker = new Worker(script('balance-row'), { workerData: difficulty })
  const [shares] = await once(worker, 'message')
  return shares
}

/** Prints the share rescued when Safehouse runs the Infected, and fails outside the bands or their order. */
export async function measureBalance(): Promise<void> {
  const difficulties = Object.keys(BANDS) as Difficulty[]
  const rows = await Promise.all(difficulties.map(sharesAt))
  row('rescued', 'target for four', ...SIZES.map((size) => `party of ${size}`))
  row(...Array(SIZES.length + 2).fill('---'))
  difficulties.forEach((difficulty, rank) => {
    const cells = SIZES.map((size, at) => {
      const share = rows[rank]?.[at] ?? NaN
      const holds = isInBand(difficulty, size, share) && share < (rows[rank - 1]?.[at] ?? Infinity)
      if (!holds) process.exitCode = 1
      return `${(share * 100).toFixed(1)}%${holds ? '' : ' NO'}`
    })
    const band = BANDS[difficulty].map((share) => Math.round(share * 100)).join(' to ')
    row(difficulty, `${band}%`, ...cells)
  })
}
