import { relative, resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { manualPages } from './build/manual.js'

const at = (path) => resolve(import.meta.dirname, path)
const alias = { '@shared': at('shared'), '@renderer': at('renderer') }
const forEachPage = (file) =>
  Object.fromEntries(['index', 'display', 'print'].map((page) => [page, at(file(page))]))

/** A chunk of the modules whose paths fit a pattern, with all that they import. */
const chunk = (name, ...patterns) => ({
  name,
  test: (id) => patterns.some((one) => one.test(relative(at('.'), id).replaceAll('\\', '/'))),
})

const CHUNKS = [
  // What all three pages need. Dexie, Reka, the sheet readers and PDF.js are fetched when first used.
  chunk(
    'common',
    /^renderer\/(ui\/(?!OpenedMenu)|games\/(looks|screens|[^/]+\/(display|sheets)\/.*\.vue))/,
    /^shared\/(core|campaign)\/(?!club\/)/,
    /node_modules\/@lucide/,
  ),
  // What a launch may show: Home or a tracker.
  chunk('first', /^renderer\/(games\/[^/]+\/tracker\/|campaign\/PlayScreen|app\/home\/Home)/),
]

/** A hint on a chunk's first line has V8 compile all its functions, so that the code cache holds them. */
const compileAtOnce = {
  name: 'compile-at-once',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && CHUNKS.some(({ name }) => name === file.name))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`
      }
    },
  },
}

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
        output: { chunkFileNames: '[name]-[hash].js' },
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
        // Each file is a round trip to main, and left alone the first screen needs a hundred.
        output: { codeSplitting: { groups: CHUNKS } },
      },
    },
  },
})
