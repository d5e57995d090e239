import fs from 'node:fs'
import { hasNews, type JoinReport } from '@shared/campaign/joining/join'
import type { Answers } from '@shared/campaign/joining/questions'
import type { Replies } from '@shared/protocol/ipc'
import { readCopy, tryJoin, writeJoined } from '../files/joining'
import type { Library } from './library'

// Bringing another copy into the open campaign. Each is called in the host's turn.

async function prepare(library: Library, other: string, answers: Answers) {
  const { file } = library.campaign
  if (!file) throw new Error('No campaign is open.')
  const theirs = await readCopy(other)
  const isInItsPlace = other === file.path
  if (!isInItsPlace && file.isOnlyInMemory()) {
    throw new Error('Another program has changed this campaign’s file. Open it again from Home.')
  }
  const onDisk = isInItsPlace ? theirs.bytes : fs.readFileSync(file.path)
  const { journal, brings, arrivals, questions, notes } = tryJoin(
    file.journal,
    theirs.journal,
    answers,
  )
  const report: JoinReport = { brings, arrivals, questions, notes }
  return { file, theirs, onDisk, journal, report, isInItsPlace }
}

export async function previewJoin(library: Library, other: string, answers: Answers) {
  return { ok: true as const, ...(await prepare(library, other, answers)).report }
}

/** Changes nothing if a question has come up since the preview, as when a phone has played on. */
export async function joinCopy(
  library: Library,
  other: string,
  answers: Answers,
): Promise<Replies['joinCopy']> {
  const { file, theirs, onDisk, journal, report, isInItsPlace } = await prepare(
    library,
    other,
    answers,
  )
  if (report.questions.some(({ id }) => !answers[id])) return { ok: true, ...report, opening: null }
  const ours = file.journal.contents.lines
  const unsaved = isInItsPlace && file.backUp('rescued')
  if (unsaved) throw new Error('This copy could not be backed up first, so nothing was changed.')
  await writeJoined(file.path, onDisk, journal)
  library.campaign.abandon(file.path)
  // Both copies are in the file now, so no backup or mirror of either is lost play.
  library.rescues.mirrors.remove(file.path)
  for (const lines of [ours, theirs.journal.contents.lines])
    library.rescues.settle(file.path, lines)
  return { ok: true, ...report, opening: await library.openCampaign(file.path) }
}

/** Whether each of two files has something that the other lacks. */
export async function haveDiverged(files: [string, string]): Promise<boolean> {
  const { journal: one } = await readCopy(files[0])
  const { journal: other } = await readCopy(files[1])
  return hasNews(one, other) && hasNews(other, one)
}
