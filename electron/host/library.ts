import fs from 'node:fs'
import path from 'node:path'
import { crc32 } from 'node:zlib'
import type { Campaign } from '@shared/campaign/campaign'
import { CAMPAIGN_JOURNAL } from '@shared/campaign/campaign-journal'
import { clubEntryOf } from '@shared/campaign/club/entry'
import { summarise } from '@shared/campaign/reports/summary'
import { COLLECTION_JOURNAL, newCollection } from '@shared/collection/collection'
import type { Contents } from '@shared/journal/contents'
import { Journal } from '@shared/journal/journal'
import { unreadable } from '@shared/journal/unreadable'
import type { NotOpened, Opening, OpenJournal, Replies } from '@shared/protocol/ipc'
import { freeSavePath, originalOf } from '../files/backups'
import { createFile } from '../files/disk'
import { endsWithLine } from '../files/file-ends'
import { CAMPAIGN_EXTENSION, COLLECTION_FILE, safeStem } from '../files/names'
import { readSave, type Reading } from '../files/read-save'
import { now, SaveFile } from '../files/save-file'
import type { Settings } from '../files/settings'
import { sweepTemporaries } from '../files/temporaries'
import { copyOf } from './copy-of'
import { describeFailure, FileHolder } from './file-holder'
import { Rescues } from './rescues'
import { UserFolder } from './user-folder'

export interface LibraryOptions extends Pick<Reading, 'checkpoints' | 'onProgress'> {
  /** Another file is open as this journal, or none is. */
  onHeld?(which: OpenJournal): void
}

export const emptyCollection = () =>
  Journal.begin(COLLECTION_JOURNAL, newCollection(), now(), crc32)

const summaryOf = (contents: Contents<Campaign>) => ({
  summary: summarise(contents.state),
  club: clubEntryOf(contents),
})

/** Opens and makes the user's campaigns and collection. */
export class Library {
  readonly campaign
  readonly collection
  readonly folder: UserFolder
  readonly rescues: Rescues

  constructor(
    settings: Settings,
    defaultFolder: string,
    private readonly options: LibraryOptions = {},
  ) {
    const { checkpoints, onProgress, onHeld } = options
    this.folder = new UserFolder(settings, defaultFolder)
    this.rescues = new Rescues(settings)
    this.campaign = new FileHolder(CAMPAIGN_JOURNAL, {
      rescues: this.rescues,
      checkpoints,
      onProgress,
      onHeld: () => onHeld?.('campaign'),
    })
    this.collection = new FileHolder(COLLECTION_JOURNAL, {
      rescues: this.rescues,
      onProgress,
      onHeld: () => onHeld?.('collection'),
    })
  }

  holder(which: OpenJournal) {
    return this[which] as FileHolder<unknown, unknown>
  }

  async openCollection(): Promise<Opening> {
    const { collectionPath: file, isMissing, isCollectionLost } = this.folder
    if (fs.existsSync(file)) {
      this.folder.noteCollection()
      const opening = await this.collection.open(file)
      if (opening.status === 'failed') this.collection.close()
      return opening
    }
    if (!isMissing && !isCollectionLost) {
      return this.collection.hold(SaveFile.unwritten(file, emptyCollection()))
    }
    const lost = `Your collection’s file is no longer in ${this.folder.path}. It may have been moved, renamed or deleted.`
    return isMissing
      ? this.collection.fail(file, this.folderGone(), 'folder')
      : this.collection.fail(file, unreadable(lost), 'collection')
  }

  /** Makes `folder` the user's folder. If it has no collection, the current one is copied there. */
  async moveTo(folder: string): Promise<Opening> {
    const current = this.collection.file
    const file = path.join(folder, COLLECTION_FILE)
    if (!current) {
      this.folder.changeTo(folder)
      return this.openCollection()
    }
    const isLeft = current.journal.lastSeq > 0 && current.path !== file && fs.existsSync(file)
    const { bytes } = current
    const opening = await this.collection.writeAndOpen(file, bytes, () => {
      if (!fs.existsSync(file)) createFile(file, bytes, current.path)
      this.folder.changeTo(folder)
    })
    this.folder.noteCollection()
    if (opening.status === 'open' && isLeft) {
      opening.notice ??= `This folder has a collection of its own, which is now in use. The other is still in ${path.dirname(current.path)}.`
    }
    return opening
  }

  async openCampaign(file: string): Promise<Opening> {
    // Play must not go on inside a backup, which pruning may delete.
    const original = originalOf(file)
    const read = original && (await readSave(CAMPAIGN_JOURNAL, file))
    if (read && read.status === 'whole') {
      const title = `${path.parse(original).name} (restored)`
      return this.addCampaign(title, copyOf(read.contents, 'restored').bytes)
    }
    return this.remember(await this.campaign.open(file))
  }

  /** On quitting. */
  close(): void {
    this.campaign.close()
    this.collection.close()
    this.dropStrays()
  }

  /** A lost campaign keeps its name for as long as it can be had back. */
  newCampaignPath(title: string): string {
    const lost = this.folder
      .missing()
      .filter((file) => this.folder.holds(file) && this.rescues.mirrors.has(file))
      .map((file) => path.basename(file))
    return freeSavePath(this.folder.path, safeStem(title), CAMPAIGN_EXTENSION, lost)
  }

  /** Writes a new campaign file, named after `title`, and opens it. */
  async addCampaign(title: string, bytes: Uint8Array): Promise<Opening> {
    const file = this.newCampaignPath(title)
    return this.whyNotWritable(file) ?? this.addCampaignAt(file, bytes)
  }

  async addCampaignAt(file: string, bytes: Uint8Array): Promise<Opening> {
    const write = () => createFile(file, bytes)
    return this.remember(await this.campaign.writeAndOpen(file, bytes, write))
  }

  /** Writing would make a second, empty folder where an unplugged disk's should be. */
  whyNotWritable(file: string): NotOpened | null {
    return this.folder.isMissing ? describeFailure(file, this.folderGone(), 'folder') : null
  }

  /** What Home and the club keep of a campaign. Null if it is not in the list, or does not open. */
  async summarise(file: string): Promise<Replies['summarise']> {
    const open = this.campaign.file
    const held = open?.path === file && open.journal.contents
    // A sync program may have replaced the open file, and it is the file that is summarised.
    if (held && endsWithLine(file, held.lines.at(-1) ?? '')) return summaryOf(held)
    if (!this.folder.knows(file)) return null
    const { checkpoints } = this.options
    const read = await readSave(CAMPAIGN_JOURNAL, file, { checkpoints, isReadOnly: true })
    if (read.status === 'whole') return summaryOf(read.contents)
    return read.isOutOfReach ? 'out of reach' : null
  }

  /** Drops what the profile keeps for files that are gone. A listed file's mirror can bring it back. */
  dropStrays(): void {
    const listed = this.folder.list()
    const there = listed.filter(({ modified }) => modified !== null)
    this.options.checkpoints?.keepOnly(there.map((file) => file.path))
    this.rescues.keepOnly([this.folder.collectionPath, ...listed.map((file) => file.path)])
    sweepTemporaries(this.folder.path)
  }

  private folderGone() {
    return unreadable(
      `Your campaigns and collection are kept in ${this.folder.path}, and that folder is not there. Its disk may be unplugged, or it may have been moved or renamed.`,
    )
  }

  private remember(opening: Opening): Opening {
    if (opening.status === 'open') this.folder.remember(opening.path)
    return opening
  }
}
