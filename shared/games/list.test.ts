import { readdirSync, readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { GAMES } from './list'

const ROOT = path.resolve(import.meta.dirname, '../..')
const LISTS = [
  'shared/games/list.ts',
  'shared/games/tools.ts',
  'renderer/games/looks.css',
  ...['screens', 'looks', 'phones'].map((list) => `renderer/games/${list}.ts`),
]

const sources = ['shared', 'electron', 'renderer']
  .flatMap((folder) =>
    readdirSync(path.join(ROOT, folder), { recursive: true }).map((name) => `${folder}/${name}`),
  )
  .map((file) => file.replaceAll('\\', '/'))
  .filter(
    (file) => statSync(path.join(ROOT, file)).isFile() && !/\.test\.ts$|\/testing\//.test(file),
  )

test.each(GAMES)('nothing outside its two folders and the lists names $name', ({ id, name }) => {
  const mention = new RegExp(`${id}|${name}`, 'i')
  const naming = sources
    .filter((file) => !file.includes(`/games/${id}/`))
    .filter((file) => mention.test(readFileSync(path.join(ROOT, file), 'utf8')))
  expect(naming.sort()).toEqual(LISTS.toSorted())
})
