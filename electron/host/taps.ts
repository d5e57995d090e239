import type { Campaign } from '@shared/campaign/campaign'
import type { CampaignCommand } from '@shared/campaign/commands'
import type { CampaignJournal } from '@shared/campaign/driver'
import { undoable } from '@shared/campaign/phone/own-actions'
import { whyNotPermit } from '@shared/campaign/phone/permit'
import { whyNotOnThatView } from '@shared/campaign/phone/unseen'
import { Id } from '@shared/core/fields'
import { impossible, type Refused } from '@shared/core/outcome'
import type { Actor, JournalEntry } from '@shared/journal/entry'
import type { Journal } from '@shared/journal/journal'
import type { Patch } from '@shared/journal/patches'
import type { NotSaved, Replies } from '@shared/protocol/ipc'
import type { Tap, TapReply } from '@shared/protocol/phone'
import type { SaveFile } from '../files/save-file'

export type CampaignFile = SaveFile<Campaign, CampaignCommand>

/** For each journal, the lines that taps made, and how far it has been read for them. */
const indexes = new WeakMap<CampaignJournal, { upTo: number; lines: Map<string, number> }>()

/** The line that this tap has already made. It is found in the file, so a restart forgets none. */
export function savedTap(journal: CampaignJournal, actor: Actor, id: string): JournalEntry | null {
  const index = indexes.get(journal) ?? { upTo: 0, lines: new Map<string, number>() }
  indexes.set(journal, index)
  while (index.upTo < journal.lastSeq) {
    const seq = ++index.upTo
    // Parsing a whole season's lines would hold up the laptop.
    if (!journal.contents.lines[seq]?.includes('"tap":')) continue
    const { by, tap } = journal.entry(seq)
    index.lines.set(`${tap} ${by}`, seq)
  }
  const seq = index.lines.get(`${id} ${actor}`)
  return seq ? journal.entry(seq) : null
}

/** What a command would write, without writing it. */
export function patchesOf<State>(journal: Journal<State, unknown>, command: unknown): Patch[] {
  const pending = journal.prepare(command, new Date().toISOString())
  return pending.ok ? pending.entry.patches : []
}

/** The taps that phones have withdrawn. An earlier sending of one may still be on its way. */
const withdrawn = new WeakMap<CampaignJournal, string[]>()
const MAX_WITHDRAWN = 1000

export function storeTap(file: CampaignFile, actor: Actor, { id, action, isWithdrawn }: Tap) {
  const { journal } = file
  const ids = withdrawn.get(journal) ?? []
  if (isWithdrawn) withdrawn.set(journal, [...ids.slice(-MAX_WITHDRAWN), id])
  if (isWithdrawn || ids.includes(id)) {
    return impossible('It never reached the laptop. Tap again if you still mean it.')
  }
  if (action.type === 'do') {
    const { command, seen } = action
    const forbidden = whyNotPermit(journal.state, actor, command)
    const overtaken = whyNotOnThatView(journal, actor, { seen, matchId: matchIdIn(command) }, () =>
      forbidden ? [] : patchesOf(journal, command),
    )
    return overtaken ?? forbidden ?? file.dispatch(command, actor, id)
  }
  const own = undoable(journal, actor, action.matchId).find(({ seq }) => seq === action.seq)
  if (!own) return impossible('Something has happened since, so this phone cannot undo that.')
  return file.step('undo', actor, own.match === null ? { sheet: actor } : { match: own.match }, id)
}

const matchIdIn = (command: unknown) => Id.safeParse(Object(command).matchId).data ?? null

/** Why a save failed may name the laptop's folders, so a phone is told only that it did. */
export function refusalOf(reply: Refused | NotSaved): { ok: false; message: string } {
  if (reply.kind === 'unsaved') {
    return { ok: false, message: 'The laptop could not save that. Try it there, to see why.' }
  }
  const advice = reply.kind === 'rule' ? ' The table can overrule this at the laptop.' : ''
  return { ok: false, message: reply.message + advice }
}

export const replyTo = (reply: Replies['dispatch']): TapReply =>
  reply.ok ? { ok: true, seq: reply.change.seq, text: reply.change.text } : refusalOf(reply)
