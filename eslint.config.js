import { readdirSync } from 'node:fs'
import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import ts from 'typescript-eslint'

const games = readdirSync(`${import.meta.dirname}/shared/games`).filter((id) => !id.includes('.'))
const tests = ['**/*.test.ts', '**/testing/**']

const ban = (regex, message) => ({ regex, message })
const packages = ban(
  '^(?!\\.|(zod|immer|papaparse)$)',
  'shared/ is pure: no Electron, Vue or Node.',
)
const shell = ban('^(\\.\\./)+(electron|renderer)/', 'shared/ does not know the app around it.')
const campaign = ban('(^|/)campaign/', 'Only the app and tests build on shared/campaign.')
const node = ban('^(node:|electron$)|/electron/', 'The page reaches main through its preload only.')
const anyGame = ban(`(^|/)(${games.join('|')})(/|$)`, 'Only the lists of games name a game.')
const otherGames = (own) =>
  ban(`(^|/)(${games.filter((id) => id !== own).join('|')})(/|$)`, 'No game imports another.')

const restrict = (files, patterns, ignores = []) => ({
  files,
  ignores: [...tests, ...ignores],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
})

export default ts.config(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  vue.configs['flat/recommended'],
  prettier,
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: ts.parser }, globals: globals.browser },
    rules: { 'vue/no-v-html': 'error', 'vue/require-default-prop': 'off' },
  },
  { files: ['**/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['shared/**/*.ts'],
    ignores: tests,
    rules: {
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'navigator', 'process', 'Buffer', 'fetch', 'crypto'],
        ...['Date', 'performance', 'setTimeout', 'setInterval'],
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  restrict(['shared/core/**'], [packages, shell, campaign, anyGame]),
  restrict(['shared/campaign/**'], [packages, shell, anyGame], ['shared/campaign/games.ts']),
  restrict(['electron/**'], [anyGame, ban('renderer/', 'Main does not import the page.')]),
  restrict(['renderer/**'], [node, anyGame], ['renderer/games/screens.ts']),
  games.flatMap((id) => [
    restrict([`shared/games/${id}/**`], [packages, shell, campaign, otherGames(id)]),
    restrict([`renderer/games/${id}/**`], [node, otherGames(id)]),
  ]),
)
