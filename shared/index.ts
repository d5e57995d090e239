// `safehouse/rules`: all that other programs may rely on. docs/rules-package.md describes it.
import { matchOf } from './campaign/campaign'
import { CAMPAIGN_JOURNAL } from './campaign/campaign-journal'
import type { CampaignJournal } from './campaign/driver'
import { exportOf } from './campaign/reports/export'
import * as reports from './campaign/reports/match-report'
import { eventsOf } from './campaign/reports/replay'
import { beginCampaign as begin } from './campaign/season/begin'
import { standings as standingsOf } from './campaign/season/standings'
import { viewOf } from './campaign/view'
import { impossible } from './core/outcome'
import { gameOf, GAMES as RULES } from './games/list'
import { TOOLS } from './games/tools'
import { Journal } from './journal/journal'
import { readJournal, runToEnd } from './journal/read'
import { checkedTime, checksum, handleOn, journalOf } from './rules/handles'
import type {
  Cards,
  Command,
  Export,
  GameInfo,
  Opened,
  Outcome,
  Report,
  Save,
  Standing,
  Table,
} from './rules/types.js'

export type * from './rules/types.js'

export const GAMES: readonly GameInfo[] = RULES.map(({ id, name, tagline, seats }) => ({
  id,
  name,
  tagline,
  seats: { min: seats.min, max: seats.max },
}))

/** An empty campaign. It throws if the game, the id, the title or the time cannot be one. */
export function beginCampaign(about: {
  game: string
  id: string
  title: string
  at: string
}): Save {
  const journal = begin(gameOf(about), about.title, {
    id: about.id,
    at: checkedTime(about.at),
    checksum,
  })
  const problem = [...CAMPAIGN_JOURNAL.checkWhole(journal.state)].find(Boolean)
  if (problem) throw new TypeError(problem)
  return handleOn(journal)
}

/** Reads the text of a `.safehouse` file. One of an older version is upgraded in memory. */
export function openSave(text: string): Opened {
  const read = runToEnd(readJournal(CAMPAIGN_JOURNAL, text, checksum))
  if (read.status !== 'whole') return impossible(read.cause)
  const save = handleOn(new Journal(CAMPAIGN_JOURNAL, read.contents, checksum))
  const warnings = read.torn ? [`Line ${read.torn.number} was cut short, and is left out.`] : []
  return { ok: true, save, warnings }
}

/** The text of a `.safehouse` file, which the app opens. */
export function saveText(save: Save): string {
  return `${journalOf(save).contents.lines.join('\n')}\n`
}

function commit(
  journal: CampaignJournal,
  pending: ReturnType<CampaignJournal['prepare']>,
): Outcome {
  if (!pending.ok) return pending
  journal.commit(pending)
  return { ok: true, text: pending.entry.text }
}

const viewFor = (match?: string) => (match ? { match } : 'anywhere')

/** Changes the save, unless the command is refused. */
export function applyCommand(save: Save, command: Command, at: string): Outcome {
  const journal = journalOf(save)
  return commit(journal, journal.prepare(command, checkedTime(at), 'program'))
}

/** Takes back the last action, or with `matchId` that match's last. */
export function undo(save: Save, at: string, matchId?: string): Outcome {
  const journal = journalOf(save)
  return commit(journal, journal.prepareStep('undo', checkedTime(at), 'program', viewFor(matchId)))
}

export function redo(save: Save, at: string, matchId?: string): Outcome {
  const journal = journalOf(save)
  return commit(journal, journal.prepareStep('redo', checkedTime(at), 'program', viewFor(matchId)))
}

/** The campaign as it now is, secrets included. It is a copy. */
export function exportCampaign(save: Save): Export {
  return structuredClone(exportOf(journalOf(save).state))
}

export function standings(save: Save): Standing[] {
  return standingsOf(journalOf(save).state).map((row) => structuredClone(row))
}

/** Each character's record over the finished matches. */
export function careers(save: Save): Table[] {
  const { state } = journalOf(save)
  return gameOf(state).careers(viewOf(state))
}

/** Null if the campaign has no such match. A report holds no secret. */
export function matchReport(save: Save, matchId: string): Report | null {
  const journal = journalOf(save)
  const match = matchOf(journal.state, matchId)
  return match ? reports.matchReport(journal.state, match, eventsOf(journal, matchId)) : null
}

export function reportMarkdown(report: Report): string {
  return reports.reportMarkdown(report)
}

/** Reads a spreadsheet of cards, as `safehouse cards` does. */
export async function readCards(bytes: Uint8Array, encoding?: string): Promise<Cards> {
  const [reader] = TOOLS.flatMap(({ fileCommands }) => fileCommands?.cards ?? [])
  const read = (await reader?.read(bytes, encoding)) ?? impossible('No game reads cards.')
  return read.ok ? { ok: true, cards: read.value as unknown[], warnings: read.warnings } : read
}
