import { readdirSync } from 'node:fs'
import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript'
import { importX } from 'eslint-plugin-import-x'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import ts from 'typescript-eslint'
import { noCycle } from './build/no-cycle.js'

const root = import.meta.dirname
const games = readdirSync(`${root}/shared/games`).filter((id) => !id.includes('.'))
const tests = ['**/*.test.ts', '**/testing/**']

/** A folder imports only from those before it. */
const LAYERS = {
  shared: [
    'core',
    'sheets',
    'journal',
    'games',
    'collection',
    'campaign',
    'results',
    'protocol',
    'rules',
    'index.ts',
  ],
  electron: ['files', 'host', 'phones', 'windows', 'print', 'requests', 'cli', 'preload'],
  renderer: [
    'ui',
    'client',
    'kit',
    'games',
    'campaign',
    'collection',
    'print',
    'share',
    'display',
    'phone',
    'app',
  ],
}

const zone = (target, from, message) => ({ target, from, message })

const layerZones = Object.entries(LAYERS).flatMap(([top, names]) => {
  const layers = names.map((name) => `${top}/${name}`)
  const message = `The layers of ${top}/ are ${names.join(', ')}. Each imports only from those before it.`
  return layers.slice(0, -1).map((layer, index) => zone(layer, layers.slice(index + 1), message))
})

const foldersOf = (id) => [`shared/games/${id}`, `renderer/games/${id}`]
const gameZones = games.flatMap((id) => [
  zone(
    foldersOf(id),
    games.filter((other) => other !== id).flatMap(foldersOf),
    'No game imports another.',
  ),
  zone(
    ['renderer', `shared/games/${id}/!(tools)`, `shared/games/${id}/!(tools)/**`],
    `shared/games/${id}/tools`,
    'A game’s tools stay out of its rules and the pages.',
  ),
  zone('renderer', `shared/games/${id}/match/rules`, 'A screen draws offers, and imports no rule.'),
])

const zones = [
  ...layerZones,
  ...gameZones,
  zone('shared', ['electron', 'renderer'], 'shared/ does not know the app around it.'),
  zone('electron', 'renderer', 'Main does not import the page.'),
  zone('renderer', 'electron', 'The page reaches main through its preload only.'),
  zone('renderer', 'shared/games/tools.ts', 'A game’s tools stay out of the pages.'),
  zone('renderer/phone', 'renderer/client', 'A phone has no bridge to main.'),
  zone('renderer/games', 'renderer/client', 'A game’s screens go through the kit.'),
  zone(
    'renderer/ui',
    LAYERS.shared.slice(1).map((name) => `shared/${name}`),
    'ui/ knows nothing of IPC or campaigns.',
  ),
]

const banPackages = (files, regex, message) => ({
  files,
  ignores: tests,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
})

/** Both only stop Prettier from wrapping. */
const PACKED = [
  {
    selector: 'ObjectExpression > SpreadElement > ObjectExpression',
    message: 'Write these keys out, and let Prettier wrap them.',
  },
  {
    selector: 'ArrayExpression > SpreadElement > ArrayExpression',
    message: 'Write these items out, and let Prettier wrap them.',
  },
  {
    selector: 'VariableDeclarator[id.type="ArrayPattern"][init.type="ArrayExpression"]',
    message: 'Declare each variable on a line of its own.',
  },
]

export default ts.config(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  vue.configs['flat/recommended'],
  prettier,
  { rules: { 'no-restricted-syntax': ['error', ...PACKED] } },
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: ts.parser }, globals: globals.browser },
    rules: {
      'vue/no-v-html': 'error',
      'vue/require-default-prop': 'off',
      'vue/no-restricted-syntax': ['error', ...PACKED],
    },
  },
  { files: ['**/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['{shared,electron,renderer,build}/**/*.{ts,vue}'],
    ignores: tests,
    plugins: { 'import-x': importX, own: { rules: { 'no-cycle': noCycle } } },
    settings: {
      'import-x/resolver-next': [
        createTypeScriptImportResolver({ project: `${root}/tsconfig.json` }),
      ],
    },
    rules: {
      'own/no-cycle': 'error',
      'import-x/no-duplicates': 'error',
      'import-x/no-restricted-paths': ['error', { basePath: root, zones }],
      'import-x/order': [
        'error',
        {
          groups: ['builtin', 'external', 'internal', 'parent', ['sibling', 'index']],
          pathGroups: [
            { pattern: '@shared/**', group: 'internal', position: 'before' },
            { pattern: '@renderer/**', group: 'internal' },
          ],
          pathGroupsExcludedImportTypes: ['builtin'],
          alphabetize: { order: 'asc', caseInsensitive: true },
        },
      ],
    },
  },
  {
    files: ['shared/**/*.ts'],
    ignores: tests,
    rules: {
      'no-restricted-globals': ['error', 'Date'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  banPackages(
    ['shared/**'],
    '^(?!\\.|(zod|immer|edmonds-blossom|leven|csv-(parse|stringify)/browser/esm/sync|chrono-node/en|crc-32|fflate/browser|hucre/(csv|xlsx)|jschardet|@exodus/bytes/encoding.js)$)',
    'shared/ is pure: no Electron, Vue or Node.',
  ),
  banPackages(
    ['electron/{files,host,phones,cli}/**'],
    '^electron$',
    'Files, the host, the phones’ server and the command line run in plain Node too.',
  ),
  banPackages(['renderer/**'], '^(node:|electron$)', 'The page has its preload only.'),
)
