import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { Drafts, purgeOldDrafts } from './drafts'

let profile: string
let drafts: Drafts
const DRAFT = { value: 'a secret', base: '' }

beforeEach(() => {
  profile = fs.mkdtempSync(path.join(os.tmpdir(), 'safehouse-drafts-'))
  drafts = new Drafts(profile)
})
afterEach(() => fs.rmSync(profile, { recursive: true }))

test('drafts are kept by key, follow their campaign, and leave no file once all are saved', () => {
  drafts.put('old', 'sheet', DRAFT)
  drafts.put('old', 'notes', DRAFT)
  drafts.put('old', 'notes', null)
  drafts.move('old', 'new')
  expect(drafts.keepOnly(['old', 'new'])).toEqual([{ owner: 'new', drafts: { sheet: DRAFT } }])
  drafts.put('new', 'sheet', null)
  expect(fs.readdirSync(profile)).toEqual([])
})

test('removing a campaign’s drafts also removes a write that a kill cut off', () => {
  drafts.put('gone', 'sheet', DRAFT)
  const file = path.join(profile, fs.readdirSync(profile)[0])
  fs.copyFileSync(file, `${file}.tmp`)
  drafts.remove('gone')
  expect(fs.readdirSync(profile)).toEqual([])
})

test('a damaged file and the drafts of an unlisted campaign are removed', () => {
  drafts.put('cut', 'sheet', DRAFT)
  fs.truncateSync(path.join(profile, fs.readdirSync(profile)[0]), 20)
  drafts.put('unlisted', 'sheet', DRAFT)
  drafts.put(null, 'card', DRAFT)
  expect(drafts.keepOnly(['cut'])).toEqual([{ owner: null, drafts: { card: DRAFT } }])
  expect(fs.readdirSync(profile)).toHaveLength(1)
})

test('IndexedDB is purged once, so that its summaries then last', () => {
  const folder = path.join(profile, 'IndexedDB')
  for (const isKept of [false, true]) {
    fs.mkdirSync(folder)
    fs.writeFileSync(path.join(folder, '000003.log'), 'a secret')
    purgeOldDrafts(profile)
    expect(fs.existsSync(folder)).toBe(isKept)
  }
})
