import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { CAMPAIGN_JOURNAL } from '@shared/campaign/campaign-journal'
import { Checkpoints } from '../../electron/files/checkpoints'
import { Settings } from '../../electron/files/settings'
import { FileHolder } from '../../electron/host/file-holder'
import { Rescues } from '../../electron/host/rescues'

// Reads one file in a fresh process, as the app does or as the floor does, and prints how that went.
const [way, file = '', profile] = process.argv.slice(2)
const checkpoints = profile ? new Checkpoints(profile, 'bench') : undefined
const folder = profile || fs.mkdtempSync(path.join(os.tmpdir(), 'safehouse-bench-'))
const rescues = new Rescues(new Settings(path.join(folder, 'settings.json')))
const holder = new FileHolder(CAMPAIGN_JOURNAL, { checkpoints, rescues })

const parseEachLine = (): unknown[] =>
  fs
    .readFileSync(file, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))

async function openSheet() {
  const { readSheetFile } = await import('@shared/games/project-z/files/spreadsheet')
  const read = await readSheetFile(fs.readFileSync(file))
  return read.ok ? read : { cause: read.message }
}

const open = () => (way === 'sheet' ? openSheet() : holder.open(file))

const start = performance.now()
const opened = way === 'floor' ? parseEachLine() : await open()
const ms = performance.now() - start
holder.close()
if (!profile) fs.rmSync(folder, { recursive: true })
console.log(JSON.stringify({ ms, cause: 'cause' in opened ? opened.cause : undefined }))
