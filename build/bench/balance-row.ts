import { parentPort, workerData } from 'node:worker_threads'
import { shareRescued, SIZES } from '@shared/games/infection/tools/balance'

// Plays one difficulty's journeys, on a thread of its own.

const JOURNEYS = 500

parentPort?.postMessage(SIZES.map((size) => shareRescued(workerData, size, JOURNEYS)))
