import { relative } from 'node:path'

// Each file is a round trip to main, and left alone the first screen needs a hundred.

/** What a launch may show: Home or a tracker. */
const FIRST_SCREENS = [
  /^renderer\/(games\/[^/]+\/tracker\/\w+Tracker|campaign\/PlayScreen|app\/home\/HomeScreen)/,
]
const LAUNCH = [...FIRST_SCREENS, /^renderer\/app\/main/]
/** What the pages share. Dexie, Reka's menus, the sheet readers and PDF.js are fetched when first used. */
const SHARED = [
  /^renderer\/(ui\/(?!controls\/OpenedMenu)|games\/(looks|screens|[^/]+\/(display|sheets)\/.*\.vue))/,
  /^shared\/(core|campaign)\/(?!club\/)/,
  /node_modules\/@lucide/,
]

/** @typedef {{ getModuleInfo(id: string): { importers: string[] } | null }} Graph */

/**
 * Whether a module fits one of the patterns, or is imported by one that does, however indirectly.
 * @param {string} id
 * @param {Graph} graph
 * @param {RegExp[]} patterns
 */
function isNeededBy(id, graph, patterns) {
  const users = new Set([id])
  for (const user of users) {
    const path = relative('.', user).replaceAll('\\', '/')
    if (patterns.some((one) => one.test(path))) return true
    for (const importer of graph.getModuleInfo(user)?.importers ?? []) users.add(importer)
  }
  return false
}

/** @type {(name: string, ...needs: RegExp[][]) => { name(id: string, graph: Graph): string | null }} */
const chunk = (name, ...needs) => ({
  name: (id, graph) => (needs.every((one) => isNeededBy(id, graph, one)) ? name : null),
})

/** A module goes into the first of these that it fits. A launch loads the first two. */
export const CHUNKS = [
  chunk('common', SHARED, LAUNCH),
  chunk('first', FIRST_SCREENS),
  chunk('later', SHARED),
].map((one, index) => ({ ...one, priority: 3 - index }))

/**
 * A hint on a chunk's first line has V8 compile all its functions, so that the code cache holds them.
 * @type {import('vite').Plugin}
 */
export const compileAtOnce = {
  name: 'compile-at-once',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && ['common', 'first'].includes(file.name))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`
      }
    },
  },
}
