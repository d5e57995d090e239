import { setImmediate as nextTurn } from 'node:timers/promises'
import type { CampaignJournal } from '@shared/campaign/driver'
import { digestOf, type ShareJob } from '@shared/campaign/reports/digest'
import { REPORT_PARTS, type PrintJob, type PrintRequest } from '@shared/campaign/reports/print-job'
import { eventsOf, framesOf } from '@shared/campaign/reports/replay'
import { withNotebookHidden } from '@shared/campaign/reports/seen'
import { photosNamedIn } from '@shared/core/photo'
import { readPhoto } from '../files/photos'

function photosOf(journal: CampaignJournal, shown: unknown): ShareJob['photos'] {
  const photos: ShareJob['photos'] = {}
  for (const name of photosNamedIn(shown)) {
    const jpeg = readPhoto(journal, name)
    if (jpeg) photos[name] = `data:image/jpeg;base64,${jpeg.toString('base64')}`
  }
  return photos
}

export function shareJob(journal: CampaignJournal, share: ShareJob['share']): ShareJob {
  const digest = digestOf(journal.state)
  return { share, digest, photos: photosOf(journal, share === 'page' ? digest : digest.rows) }
}

/** Gathers what the print page needs from the log. The page fetches the photos that it draws. */
export async function printJob(
  journal: CampaignJournal,
  request: PrintRequest,
  signal?: AbortSignal,
): Promise<PrintJob> {
  const { matchId, moment, parts } = request
  let campaign = withNotebookHidden(journal.state)
  if (matchId && moment === 'start') {
    const [first] = framesOf(journal, matchId)
    const now = campaign.matches[matchId]
    const matches = first && now && { ...campaign.matches, [matchId]: { ...now, ...first.match } }
    if (matches) campaign = { ...campaign, matches }
  }
  const needsLog = parts?.some((part) => REPORT_PARTS.includes(part))
  const reported = parts?.includes('booklet') ? Object.keys(campaign.matches) : [matchId ?? '']
  const events: PrintJob['events'] = {}
  for (const id of needsLog ? reported : []) {
    events[id] = eventsOf(journal, id)
    // A long campaign's booklet reads the whole log, and the windows must not wait for that.
    await nextTurn(undefined, { signal })
  }
  return { ...request, campaign, events }
}
