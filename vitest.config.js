import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: { alias: { '@shared': `${import.meta.dirname}/shared` } },
  test: { include: ['{shared,electron,renderer}/**/*.test.ts'], testTimeout: 120_000 },
})
