import vue from '@vitejs/plugin-vue'
import { build, normalizePath } from 'vite'
import { inRoot } from './steps/run.js'

// Builds the page that phones are served. It is for their browsers, which are older than Electron's.

const RULES = `${normalizePath(inRoot('shared'))}/`

await build({
  configFile: false,
  logLevel: 'error',
  root: inRoot('renderer'),
  resolve: { alias: { '@shared': inRoot('shared'), '@renderer': inRoot('renderer') } },
  plugins: [vue({ features: { optionsAPI: false } })],
  build: {
    outDir: inRoot('out/phone'),
    emptyOutDir: true,
    assetsDir: '',
    assetsInlineLimit: 0,
    target: ['safari16', 'chrome110'],
    license: { fileName: 'licenses.md' },
    rollupOptions: {
      input: inRoot('renderer/phone.html'),
      // Making a schema looks like a side effect, which would keep every rule that is in reach.
      treeshake: { moduleSideEffects: (id) => (id.startsWith(RULES) ? false : undefined) },
    },
  },
})
