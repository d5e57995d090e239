import fs from 'node:fs'
import path from 'node:path'
import { GAMES } from '@shared/games/list'
import type { CampaignFile } from '@shared/protocol/ipc'
import { listBackups } from '../files/backups'
import { codeOf } from '../files/disk'
import { CAMPAIGN_EXTENSION, COLLECTION_FILE, namesIn, safeStem } from '../files/names'
import type { Settings } from '../files/settings'

const MAX_RECENT = 1000

/** Where the user's files are: those in their folder, and the campaigns opened from elsewhere. */
export class UserFolder {
  constructor(
    private readonly settings: Settings,
    private readonly defaultPath: string,
  ) {}

  get path(): string {
    return this.settings.values.folder ?? this.defaultPath
  }

  get collectionPath(): string {
    return path.join(this.path, COLLECTION_FILE)
  }

  /** It was in use and is not there now, which a first launch must not be taken for. */
  get isMissing(): boolean {
    const { folder, collectionAt, recent } = this.settings.values
    const wasUsed =
      folder !== null || [collectionAt ?? '', ...recent].some((file) => this.holds(file))
    return wasUsed && !fs.existsSync(this.path)
  }

  /** It is there, but the system does not let us look inside. */
  get isClosed(): boolean {
    try {
      fs.readdirSync(this.path)
      return false
    } catch (error) {
      return ['EPERM', 'EACCES'].includes(codeOf(error) ?? '')
    }
  }

  get isCollectionLost(): boolean {
    const file = this.collectionPath
    if (fs.existsSync(file)) return false
    return this.settings.values.collectionAt === file || listBackups(file).length > 0
  }

  /** Notes that the collection has a file, so that its loss can be told. */
  noteCollection(): void {
    const file = this.collectionPath
    if (this.settings.values.collectionAt === file || !fs.existsSync(file)) return
    this.settings.update({ collectionAt: file })
  }

  /** The campaigns of the folder that is left stay in the list. */
  changeTo(folder: string): void {
    const recent = [...new Set([...this.campaignsHere(), ...this.settings.values.recent])]
    this.settings.update({ folder, recent, wasDamaged: false })
  }

  demoPath(game: { name: string }): string {
    return path.join(this.path, 'Demos', safeStem(game.name) + CAMPAIGN_EXTENSION)
  }

  /** Campaigns and demos, most lately played first. */
  list(): CampaignFile[] {
    const demos = GAMES.map((game) => this.demoPath(game)).filter((file) => fs.existsSync(file))
    return [...new Set([...this.settings.values.recent, ...this.campaignsHere(), ...demos])]
      .map((file) => this.describe(file))
      .sort((a, b) => (b.modified ?? 0) - (a.modified ?? 0))
  }

  /** The listed campaigns whose files are not there. */
  missing(): string[] {
    return this.settings.values.recent.filter((file) => !fs.existsSync(file))
  }

  knows(file: string): boolean {
    return this.list().some((known) => known.path === file)
  }

  remember(file: string): void {
    const { recent } = this.settings.values
    if (recent.includes(file) || this.demoOf(file)) return
    this.settings.update({ recent: [file, ...recent].slice(0, MAX_RECENT) })
  }

  forget(file: string): void {
    this.settings.update({ recent: this.settings.values.recent.filter((known) => known !== file) })
  }

  holds(file: string): boolean {
    return path.dirname(file) === this.path
  }

  private campaignsHere(): string[] {
    return namesIn(this.path)
      .filter((name) => name.toLowerCase().endsWith(CAMPAIGN_EXTENSION) && !name.startsWith('.'))
      .map((name) => path.join(this.path, name))
  }

  private demoOf(file: string): string | null {
    return GAMES.find((game) => this.demoPath(game) === file)?.id ?? null
  }

  private describe(file: string): CampaignFile {
    const { dir, name } = path.parse(file)
    const demoOf = this.demoOf(file)
    const place = { path: file, name, demoOf, elsewhere: demoOf || this.holds(file) ? null : dir }
    try {
      const { mtimeMs, size } = fs.statSync(file)
      return { ...place, modified: mtimeMs, size }
    } catch {
      return { ...place, modified: null, size: 0 }
    }
  }
}
