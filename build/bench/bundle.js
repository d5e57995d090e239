import { build } from 'vite'
import { inRoot } from '../steps/run.js'

const SCRIPTS = ['run', 'make-campaigns', 'open-once', 'launcher', 'balance-row']

/** Bundles the benchmark, which uses the app's TypeScript, and the window that is its floor. */
export async function bundleBench() {
  /** @type {import('vite').InlineConfig} */
  const quiet = { configFile: false, logLevel: 'error' }
  await build({
    ...quiet,
    resolve: { alias: { '@shared': inRoot('shared') } },
    ssr: { noExternal: true, external: ['@playwright/test', 'electron'] },
    build: {
      ssr: true,
      target: 'node20',
      outDir: inRoot('out/bench'),
      emptyOutDir: true,
      rollupOptions: { input: SCRIPTS.map((name) => inRoot(`build/bench/${name}.ts`)) },
    },
  })
  await build({
    ...quiet,
    root: inRoot('build/bench/floor'),
    base: './',
    build: { outDir: inRoot('out/bench/floor') },
  })
}
