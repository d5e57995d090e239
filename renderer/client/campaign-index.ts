import type { CampaignFile, Replies } from '@shared/protocol/ipc'
import { request } from './bridge'
import { database, type Indexed } from './database'

// What Home and the club know of each file without reading it. One reading serves both.

const { summaries, club } = database
const ignore = () => undefined
const stampOf = ({ modified, size }: CampaignFile) => `${modified}/${size}`

export const dropFromIndex = (paths: string[]): Promise<unknown> =>
  Promise.all([summaries.bulkDelete(paths), club.bulkDelete(paths)]).catch(ignore)

/** The list of files, with their rows by path. The rows of files that have left it are dropped. */
async function listedWith<Row extends Indexed>(reading: Promise<Row[]>) {
  const [listing, rows] = await Promise.all([
    request('listCampaigns'),
    reading.catch((): Row[] => []),
  ])
  const listed = new Set(listing.files.map(({ path }) => path))
  const strays = rows.map(({ path }) => path).filter((path) => !listed.has(path))
  if (strays.length) void dropFromIndex(strays)
  return { listing, rows: new Map(rows.map((row) => [row.path, row])) }
}

export const listWithSummaries = () => listedWith(summaries.toArray())
export const listWithClubRows = () => listedWith(club.toArray())

export const hasChanged = (file: CampaignFile, row: Indexed | undefined): boolean =>
  file.modified !== null && row?.stamp !== stampOf(file)

/** Reads a file afresh. One that is out of reach keeps its old rows, and is tried again next time. */
export async function reindex(file: CampaignFile): Promise<Replies['summarise']> {
  const { path } = file
  const read = await request('summarise', { path })
  if (read === 'out of reach') return read
  const row = { path, stamp: stampOf(file) }
  await Promise.all([
    summaries.put({ ...row, summary: read?.summary ?? null }),
    club.put({ ...row, entry: JSON.stringify(read?.club ?? null) }),
  ]).catch(ignore)
  return read
}
