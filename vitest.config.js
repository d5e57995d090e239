import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

const SLOW = ['**/*.fuzz.test.ts', '**/*.release.test.ts']
const project = (test) => ({ extends: true, test })

export default defineConfig({
  resolve: { alias: { '@shared': `${import.meta.dirname}/shared` } },
  test: {
    testTimeout: 120_000,
    // Vitest leaves one core idle by default, which on two cores is half of them.
    maxWorkers: availableParallelism(),
    projects: [
      // The rules are pure, so their test files can share one loading of the three games.
      project({ name: 'rules', include: ['shared/**/*.test.ts'], exclude: SLOW, isolate: false }),
      project({ name: 'app', include: ['{electron,renderer}/**/*.test.ts'], exclude: SLOW }),
      project({ name: 'fuzz', include: ['{shared,electron,renderer}/**/*.fuzz.test.ts'] }),
      project({ name: 'release', include: ['{shared,electron,renderer}/**/*.release.test.ts'] }),
    ],
  },
})
