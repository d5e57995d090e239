import { resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { CHUNKS, compileAtOnce } from './build/chunks.js'
import { manualPages } from './build/manual.js'

const at = (path) => resolve(import.meta.dirname, path)
const alias = { '@shared': at('shared'), '@renderer': at('renderer') }
const forEachPage = (file) =>
  Object.fromEntries(['index', 'display', 'print'].map((page) => [page, at(file(page))]))

/**
 * The pairing library assigns to three variables that it never declares. Node allows that, but a
 * bundle is strict code, in which it throws.
 */
const declareBlossomVariables = {
  name: 'declare-blossom-variables',
  enforce: 'pre',
  transform: (code, id) =>
    /edmonds-blossom.app.blossom\.js$/.test(id) ? `var b, path, v;${code}` : null,
}

/** One character beyond Latin-1 doubles the memory that a script takes, and slows its decoding. */
const charset = 'ascii'

// Every library is bundled, so the app needs no node_modules. The CLI must run on Node 20 as well.
export default defineConfig({
  main: {
    resolve: { alias },
    build: {
      target: 'node20',
      externalizeDeps: false,
      minify: true,
      license: { fileName: 'licenses.md' },
      rollupOptions: {
        input: { index: at('electron/main.ts'), cli: at('electron/cli/node.ts') },
        output: { chunkFileNames: '[name]-[hash].js', charset },
      },
    },
  },
  preload: {
    resolve: { alias },
    build: {
      target: 'node20',
      rollupOptions: {
        input: forEachPage((page) => `electron/preload/${page}.ts`),
        // A sandboxed preload cannot be an ES module.
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: at('renderer'),
    resolve: { alias },
    plugins: [
      manualPages(),
      vue({ include: /\.(vue|md)$/, features: { optionsAPI: false } }),
      declareBlossomVariables,
      compileAtOnce,
    ],
    build: {
      target: 'chrome140',
      minify: true,
      license: { fileName: 'licenses.md' },
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      rollupOptions: {
        input: {
          ...forEachPage((page) => `renderer/${page}.html`),
          share: at('renderer/share.html'),
        },
        output: { codeSplitting: { groups: CHUNKS }, charset },
      },
    },
  },
})
