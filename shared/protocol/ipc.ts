import { z } from 'zod'
import type { ClubEntry } from '../campaign/club/entry'
import type { JoinReport } from '../campaign/joining/join'
import { Answers } from '../campaign/joining/questions'
import { PrintPurpose, PrintRequest, type PrintProgress } from '../campaign/reports/print-job'
import type { Frame, Recalled } from '../campaign/reports/replay'
import type { Summary } from '../campaign/reports/summary'
import type { TableView } from '../campaign/reports/table-view'
import { Length } from '../campaign/season/state'
import { Id, LIMITS, Name, tagged } from '../core/fields'
import type { Refused } from '../core/outcome'
import type { ReportEvent } from '../core/report'
import { Showing } from '../core/showing'
import type { JournalEntry } from '../journal/entry'
import type { LogLine, Labels } from '../journal/log'
import { DraftOwner, StoredDraft, type DraftFile } from './drafts'

const OpenJournal = z.enum(['campaign', 'collection'])
/** One of the two journals that can be open. */
export type OpenJournal = z.infer<typeof OpenJournal>

const Path = z.string().max(4096)
const Text = z.string().max(50_000_000)
const Preference = z.union([z.boolean(), z.string().max(200)])
export const Preferences = z.record(Id, Preference)
export type Preferences = z.infer<typeof Preferences>

const nothing = z.null()
const journal = z.strictObject({ which: OpenJournal })
const file = z.strictObject({ path: Path })
/** The open journal, or the campaign at `path`. */
const journalAt = journal.extend({ path: Path.optional() })
const match = z.strictObject({ matchId: Id })
/**
 * An action names the file that it was made against, so that it never lands in another campaign.
 */
const action = { which: OpenJournal, generation: z.int() }

/** Every message that the main window may send, with the shape that main checks. */
export const REQUESTS = {
  boot: nothing,
  current: journal,
  prefer: z.strictObject({ name: Id, value: Preference }),
  listDrafts: nothing,
  /** A null draft removes the one under `key`. */
  keepDraft: z.strictObject({ owner: DraftOwner, key: Path, draft: StoredDraft.nullable() }),
  listCampaigns: nothing,
  summarise: file,
  create: z.strictObject({
    game: Id,
    title: Name,
    players: z.array(Name).max(LIMITS.players),
    length: Length.optional(),
    /** Main checks these against the game's own. */
    rulings: z.record(Id, Id).optional(),
  }),
  openDemo: z.strictObject({ game: Id, reset: z.boolean() }),
  nextSeason: z.strictObject({ title: Name, keepsRoster: z.boolean() }),
  open: file,
  openChosen: nothing,
  forget: file,
  duplicate: nothing,
  openCopyAt: z.strictObject({ seq: z.int().min(1) }),
  chooseFolder: nothing,
  acceptSettings: nothing,
  amendCampaign: file.extend({
    command: z.union([
      tagged('rename', { title: Name }),
      tagged('archive', { archived: z.boolean() }),
    ]),
  }),
  copyCampaign: file,
  moveCampaign: file,
  deleteCampaign: file,

  /** `seen` is the last line that the window had when it made the command. */
  dispatch: z.strictObject({ ...action, command: z.unknown(), seen: z.int().optional() }),
  step: z.strictObject({ ...action, kind: z.enum(['undo', 'redo']), match: Id.nullable() }),
  addPhoto: z.strictObject({ ...action, jpeg: z.instanceof(Uint8Array) }),
  log: z.strictObject({ which: OpenJournal, before: z.int().nullable() }),
  replay: match,
  events: match,

  recover: journal,
  reopen: journal,
  relocate: journal,
  reveal: journalAt,
  listBackups: journalAt,
  restore: journalAt.extend({ name: Path }),
  keepVersion: journal,
  startAfresh: nothing,

  /** Which copy is to be joined: one picked in a dialog, or the version that has replaced the open file. */
  chooseCopy: z.discriminatedUnion('type', [
    tagged('any', {}),
    tagged('listed', { path: Path }),
    tagged('backup', { name: Path }),
    tagged('in-its-place', {}),
  ]),
  previewJoin: z.strictObject({ answers: Answers }),
  joinCopy: z.strictObject({ answers: Answers }),
  haveDiverged: z.strictObject({ paths: z.tuple([Path, Path]) }),
  sendCopy: nothing,

  copyReport: match,
  copyText: z.strictObject({ text: Text }),
  saveText: z.strictObject({ name: Text, extension: z.enum(['csv', 'tsv', 'json']), text: Text }),
  previewPicture: nothing,
  /** Copies the picture that the window shows at this point. */
  copyPicture: z.strictObject({ x: z.number(), y: z.number() }),
  savePicture: z.strictObject({ png: z.base64() }),
  savePage: nothing,
  previewPdf: PrintRequest,
  savePdf: PrintRequest,
  print: PrintRequest,
  cancelPrint: z.strictObject({ purpose: PrintPurpose }),
  watch: z.strictObject({ matchId: Id.nullable() }),
  showSetup: z.strictObject({ view: z.json() }),
  show: Showing,
  toggleDisplay: nothing,

  lookForNetworks: nothing,
  /** With no address, the likeliest network is taken. */
  openPhones: z.strictObject({ address: z.string().max(100).nullable() }),
  closePhones: nothing,
  admitPhone: z.strictObject({ id: Id }),
  /** Removes one phone or, with no id, all of them. */
  removePhone: z.strictObject({ id: Id.nullable() }),
  invite: z.strictObject({ isAsked: z.boolean() }),
}

export interface Opened {
  status: 'open'
  /** Counts the files that have been open as this journal. */
  generation: number
  /** The number of the last action that `state` includes. */
  seq: number
  path: string
  /** The state as JSON, which crosses the bridge much faster than a large object. */
  state: string
  labels: Labels
  /** The last action that is in force. */
  latest: string | null
  notice: string | null
  /** A backup with play that this file lacks, until the user has decided between them. */
  rescued: Backup | null
}

export interface NotOpened {
  status: 'failed'
  path: string
  fileName: string
  cause: string
  /** How many actions a recovered copy would hold; null if there is no copy to offer. */
  recoverable: number | null
  /** Fullest first. */
  backups: Backup[]
  /** The user's folder or collection is missing, and they can go on without it. */
  missing: 'folder' | 'collection' | null
}

export type Opening = Opened | NotOpened

/** An action that is on disk. `seq` goes up by one each time, so a listener can tell a gap. */
export interface Change extends Pick<
  JournalEntry,
  'seq' | 'by' | 'kind' | 'match' | 'text' | 'patches'
> {
  which: OpenJournal
  generation: number
  /** The Undo and Redo labels. `matches` has only the match that this action changed. */
  labels: Labels
}

export interface Saved {
  ok: true
  change: Change
  notice: string | null
}

/** The action was legal but is not on disk, so it did not happen. */
export interface NotSaved {
  ok: false
  kind: 'unsaved'
  /** Another program changed the file, so it can be opened as it now is. */
  isChanged: boolean
  message: string
}

export interface CampaignFile {
  path: string
  name: string
  /** The game's id, if this campaign is that game's demo. */
  demoOf: string | null
  /** Its folder, if that is not the user's own. */
  elsewhere: string | null
  /** Null if the file is gone. */
  modified: number | null
  size: number
}

export interface Backup {
  name: string
  size: number
  /** Its last action, if that can be read. `after` is that action, or the match that it ended. */
  last: { seq: number; at: string; after: string } | null
  /** It was not read, because that would wait for a download. */
  isInCloud?: true
}

export interface Listing {
  folder: string
  isFolderMissing: boolean
  isFolderClosed: boolean
  wereSettingsLost: boolean
  files: CampaignFile[]
}

/** How a phone finds the laptop. */
export interface Invitation {
  url: string
  /** The same as a QR code, in a `data:` address. */
  picture: string
}

export interface PhoneSeat {
  id: string
  /** Null for one that only watches. */
  playerId: string | null
  isAdmitted: boolean
  /** Also shown on the phone while it waits, to tell it from another that gives the same name. */
  code: number
  isConnected: boolean
}

export interface PhonesStatus {
  /** Null while nothing listens. */
  open: { address: string; invitation: Invitation; hasHadVisitor: boolean } | null
  problem: string | null
  /** The likeliest first. A doubtful one looks like a VPN's or a virtual machine's. */
  networks: { address: string; name: string; isDoubtful?: boolean }[]
  /** Phones are switched on, but the laptop is not on their network. */
  isCutOff: boolean
  seats: PhoneSeat[]
}

/** The answer to a job on a file: success with any `Extra` fields, or why it failed. */
export type Done<Extra = object> = ({ ok: true } & Extra) | { ok: false; message: string }

/** A file was written, the dialog was cancelled (null), or it failed. */
export type Written = { ok: true; fileName: string } | { ok: false; message: string } | null

/** A null opening means that the user cancelled a dialog. */
export interface Replies {
  boot: {
    campaign: Opening | null
    collection: Opening
    isReload: boolean
    /** The system's two-letter region, which its language does not tell. It may be empty. */
    region: string
    preferences: Preferences
    phones: PhonesStatus
    showing: Showing
  }
  prefer: void
  listDrafts: DraftFile[]
  keepDraft: void
  current: Opening | null
  listCampaigns: Listing
  /** Null if the file does not open. One that is out of reach may open later, though unchanged. */
  summarise: { summary: Summary; club: ClubEntry } | 'out of reach' | null
  create: Opening
  openDemo: Opening
  nextSeason: Opening
  open: Opening
  openChosen: Opening | null
  forget: void
  duplicate: Opening
  openCopyAt: Opening
  chooseFolder: Opening | null
  acceptSettings: void
  amendCampaign: Done
  copyCampaign: Done
  /** `opening` is set if the campaign was open when it was moved. */
  moveCampaign: Done<{ to: string; opening: Opening | null }>
  deleteCampaign: Done<{ backupsLeftIn: string | null }>
  dispatch: Saved | Refused | NotSaved
  step: Saved | Refused | NotSaved
  addPhoto: { ok: true; photo: string } | Refused | NotSaved
  log: LogLine[]
  replay: Recalled<Frame[]>
  events: Recalled<ReportEvent[]>
  recover: Opening
  reopen: Opening
  relocate: Opening | null
  reveal: void
  listBackups: Backup[]
  restore: Opening
  keepVersion: void
  startAfresh: Opening
  /** The name of the file, or null if none was chosen. */
  chooseCopy: string | null
  previewJoin: Done<JoinReport>
  /** With no `opening`, nothing was changed, because there is a new question. */
  joinCopy: Done<JoinReport & { opening: Opening | null }>
  haveDiverged: boolean
  sendCopy: Written
  copyReport: Recalled<void>
  copyText: void
  saveText: Written
  previewPicture: Done<{ pdf: Uint8Array }>
  copyPicture: void
  savePicture: Written
  savePage: Written
  /** Null if it was cancelled. */
  previewPdf: Done<{ pdf: Uint8Array }> | null
  cancelPrint: void
  savePdf: Written
  print: { ok: true } | { ok: false; message: string } | null
  watch: void
  showSetup: void
  show: void
  toggleDisplay: void
  lookForNetworks: void
  openPhones: void
  closePhones: void
  admitPhone: void
  removePhone: void
  invite: void
}

export type RequestName = keyof typeof REQUESTS
export type Request<Name extends RequestName> = z.infer<(typeof REQUESTS)[Name]>

export type MenuAction =
  'new' | 'open' | 'home' | 'collection' | 'print' | 'undo' | 'redo' | 'search' | 'keys' | 'help'

export type Notification =
  | { type: 'menu'; action: MenuAction }
  | { type: 'acted'; change: Change }
  | { type: 'opened'; opening: Opening }
  | { type: 'progress'; fraction: number | null }
  | { type: 'printing'; purpose: PrintPurpose; progress: PrintProgress }
  | { type: 'phones'; status: PhonesStatus }
  | { type: 'showing'; showing: Showing }

/** The one object that the main window's preload exposes. */
export interface Bridge {
  request<Name extends RequestName>(name: Name, input: Request<Name>): Promise<Replies[Name]>
  /** Takes a dropped `File`. The page never learns, or names, its path. */
  openDropped(file: unknown): Promise<Opening | null>
  listen(listener: (notification: Notification) => void): void
}

export interface DisplayBridge {
  listen(listener: (table: TableView | null, invitation: Invitation | null) => void): void
}

/** The parts of a web page, as HTML and CSS. */
export interface DrawnPage {
  title: string
  body: string
  styles: string
}

export interface PrintBridge {
  /** A `PrintJob` or a `ShareJob`, as JSON. */
  job(): Promise<string>
  progress(progress: PrintProgress): void
  /** With a problem if the pages could not be laid out. */
  ready(problem: string | null, page?: DrawnPage): void
}
