import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { DraftFile, type DraftOwner, type StoredDraft } from '@shared/protocol/drafts'
import { namesIn } from './names'
import { removeIfAble } from './temporaries'

/**
 * Half-typed forms, in a file for each campaign so that deleting the campaign removes every trace
 * of them. They can be spared, so nothing here fails, and no write waits for the disk to sync.
 */
export class Drafts {
  constructor(private readonly folder: string) {}

  /** The drafts of these campaigns and of no campaign. Every other file is removed. */
  keepOnly(campaigns: string[]): DraftFile[] {
    const wanted = new Set([null, ...campaigns].map((owner) => this.pathFor(owner)))
    return namesIn(this.folder).flatMap((name) => {
      const file = path.join(this.folder, name)
      const stored = wanted.has(file) ? this.read(file) : null
      if (!stored) removeIfAble(file)
      return stored ?? []
    })
  }

  put(owner: DraftOwner, key: string, draft: StoredDraft | null): void {
    const drafts = new Map(Object.entries(this.read(this.pathFor(owner))?.drafts ?? {}))
    if (draft) drafts.set(key, draft)
    else drafts.delete(key)
    if (drafts.size) this.write({ owner, drafts: Object.fromEntries(drafts) })
    else this.remove(owner)
  }

  move(from: string, to: string): void {
    const stored = this.read(this.pathFor(from))
    if (stored) this.write({ ...stored, owner: to })
    this.remove(from)
  }

  remove(owner: DraftOwner): void {
    const file = this.pathFor(owner)
    removeIfAble(file)
    removeIfAble(`${file}.tmp`)
  }

  private pathFor(owner: DraftOwner): string {
    const name = owner ? createHash('sha256').update(owner).digest('hex').slice(0, 32) : 'general'
    return path.join(this.folder, `${name}.json`)
  }

  private read(file: string): DraftFile | null {
    try {
      return DraftFile.parse(JSON.parse(fs.readFileSync(file, 'utf8')))
    } catch {
      return null
    }
  }

  private write(stored: DraftFile): void {
    const file = this.pathFor(stored.owner)
    try {
      fs.mkdirSync(this.folder, { recursive: true })
      fs.writeFileSync(`${file}.tmp`, JSON.stringify(stored), { mode: 0o600 })
      fs.renameSync(`${file}.tmp`, file)
    } catch {
      // The page still has the draft, and sends all of it again at its next change.
    }
  }
}

/**
 * Earlier releases kept drafts in IndexedDB, whose log holds on to deleted text. This removes its
 * files, once for each profile, and must run before a window opens them.
 */
export function purgeOldDrafts(profile: string): void {
  const mark = path.join(profile, 'IndexedDB purged')
  if (fs.existsSync(mark)) return
  try {
    fs.rmSync(path.join(profile, 'IndexedDB'), { recursive: true, force: true })
    fs.writeFileSync(mark, '')
  } catch {
    // Without the mark, the next launch tries again.
  }
}
