import { expect, test } from 'vitest'
import { GAMES } from '../../games/list'
import { checkJoin, forkAtRandom } from '../testing/forks'

const FORKS = Math.min(500, Number(process.env.FUZZ_RUNS ?? 150))

test.each(GAMES)(
  `$name: ${FORKS} seeded forks are joined with no game altered or dropped`,
  (game) => {
    const asked = []
    for (let seed = 1; seed <= FORKS; seed++) {
      const { ours, theirs, isOrdinary } = forkAtRandom(game, seed)
      try {
        const hasAsked = checkJoin(ours, theirs)
        if (isOrdinary) asked.push(hasAsked)
      } catch (error) {
        error.message = `Seed ${seed}: ${error.message}`
        throw error
      }
    }
    expect(asked.filter(Boolean).length / asked.length).toBeLessThanOrEqual(0.1)
  },
  1_200_000,
)
