import fs from 'node:fs'
import path from 'node:path'
import { z } from 'zod'
import { parseLine } from '@shared/journal/lines'
import { Preferences } from '@shared/protocol/ipc'
import { codeOf, replaceFile } from './disk'

const Bounds = z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() })

/** Enough for phones to come back after a restart. Of each token, only a hash is kept. */
const Evening = z.object({
  path: z.string(),
  campaignId: z.string(),
  address: z.string(),
  port: z.int(),
  lastUsed: z.number(),
  seats: z.array(z.object({ id: z.string(), hash: z.string(), playerId: z.string().nullable() })),
})
export type Evening = z.infer<typeof Evening>

const Values = z.object({
  folder: z.string().nullable().catch(null),
  /** The campaign files that the user has opened; the page may name only these. */
  recent: z.array(z.string()).catch([]),
  /** Where the collection last had a file, so that its loss is not taken for a first launch. */
  collectionAt: z.string().nullable().catch(null),
  /** For each save, the lost play that the user has decided about, by its last action. */
  decided: z.record(z.string(), z.array(z.string())).catch({}),
  /** This file could not be read at some launch, and the user has yet to hear of it. */
  wasDamaged: z.boolean().catch(false),
  /** The page's view preferences. They are here so that its first screen waits for nothing else. */
  preferences: Preferences.catch({}),
  display: z.object({ bounds: Bounds, isFullScreen: z.boolean() }).nullable().catch(null),
  phones: Evening.nullable().catch(null),
})
type Values = z.infer<typeof Values>

/** The folder comes first in the file, so it may outlast a cut. */
function folderIn(damaged: string): unknown {
  const start = /^\{"folder":"(?:[^"\\]|\\.)*"/.exec(damaged)?.[0]
  return start && parseLine(`${start}}`)?.folder
}

/** The little that main remembers. Losing it loses no campaign, so it never fails. */
export class Settings {
  values: Values

  constructor(private readonly file: string) {
    let text = ''
    try {
      text = fs.readFileSync(file, 'utf8')
      // Compiling a schema that is used once would only delay the window.
      this.values = Values.parse(JSON.parse(text), { jitless: true })
    } catch (error) {
      this.values = Values.parse({ folder: folderIn(text), wasDamaged: codeOf(error) !== 'ENOENT' })
    }
  }

  /** The profile's folder. */
  get profile(): string {
    return path.dirname(this.file)
  }

  update(change: Partial<Values>): void {
    this.values = { ...this.values, ...change }
    try {
      replaceFile(this.file, Buffer.from(JSON.stringify(this.values)))
    } catch (error) {
      console.error('Settings could not be saved:', error)
    }
  }
}
