import { crc32 } from 'node:zlib'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { CAMPAIGN_JOURNAL } from '@shared/campaign/campaign-journal'
import { demoCampaign } from '@shared/campaign/demo'
import type { CampaignJournal } from '@shared/campaign/driver'
import type { ShareJob } from '@shared/campaign/reports/digest'
import { exportOf } from '@shared/campaign/reports/export'
import { latestTracked, Paper, type PrintJob } from '@shared/campaign/reports/print-job'
import { summarise } from '@shared/campaign/reports/summary'
import { LIMITS } from '@shared/core/fields'
import type { FileCommand } from '@shared/core/tools'
import { listed, plural } from '@shared/core/words'
import { findGame, gameOf, GAMES } from '@shared/games/list'
import { TOOLS } from '@shared/games/tools'
import { Journal } from '@shared/journal/journal'
import { readJournal, runToEnd } from '@shared/journal/read'
import { newOrigin } from '../files/origin'
import { withBackupAdvice } from '../files/read-save'
import { SaveFile } from '../files/save-file'
import { printJob, shareJob } from '../print/print-job'
import { runCases } from './cases'
import { emitJson, Failure, onFile, readInput, say, warn, writeOutput } from './io'
import { joinFiles } from './join'

/** `journal` holds the photos that the pages ask for. */
export type Render = (job: PrintJob | ShareJob, journal: CampaignJournal) => Promise<Uint8Array>

export interface Invocation {
  operands: [string, string]
  options: { out?: string; paper?: string; encoding?: string; defaults?: boolean }
  render: Render
}

export interface Command {
  operands: string[]
  options: (keyof Invocation['options'])[]
  about: string
  /** It waits for Electron to be ready, and so needs a display. */
  needsWindow?: boolean
  /** Gives the exit code if it is not 0, or throws a `Failure`. */
  run(invocation: Invocation): Promise<number | void> | number | void
}

/** Opens a save without changing it. */
function load(file: string) {
  const text = legacyHookDecode(readInput(file, LIMITS.saveBytes))
  const read = runToEnd(readJournal(CAMPAIGN_JOURNAL, text, crc32, { isReadOnly: true }))
  if (read.status !== 'whole') {
    const intact = read.intact && plural(read.intact.length - 1, 'action')
    const offer = intact ? ` Open it in Safehouse to get a copy of the ${intact} before that.` : ''
    throw new Failure(`${file}: ${withBackupAdvice(file, read).cause}${offer}`)
  }
  if (read.torn) {
    warn(
      `${file}: Line ${read.torn.number}, the last, was cut short. All before it is whole, and Safehouse will set it aside on opening.`,
    )
  }
  return { journal: new Journal(CAMPAIGN_JOURNAL, read.contents, crc32), isTorn: !!read.torn }
}

function demo({ operands: [gameId, file] }: Invocation): void {
  const game = findGame(gameId)
  const ids = listed(GAMES.map(({ id }) => id))
  if (!game) throw new Failure(`There is no game called ${gameId}. The games are ${ids}.`)
  onFile(file, () => SaveFile.create(file, demoCampaign(game, newOrigin())))
  say(`Wrote the ${game.name} demo to ${file}`)
}

function check({ operands: [file] }: Invocation): number {
  const { journal, isTorn } = load(file)
  const { title, players, finished, unfinished } = summarise(journal.state)
  const { name, words } = gameOf(journal.state)
  say(`${title} (${name})`)
  say(`Players: ${listed(players) || 'none yet'}`)
  say(`Finished: ${plural(finished, words.match, words.matches)}`)
  for (const match of unfinished) say(`In play: ${match}`)
  say(`${isTorn ? 'Torn after' : 'Whole:'} ${plural(journal.lastSeq, 'action')}`)
  return isTorn ? 1 : 0
}

function exportState({ operands: [file], options }: Invocation): void {
  emitJson(exportOf(load(file).journal.state), options.out, file)
}

async function print({ operands: [file, out], options, render }: Invocation): Promise<void> {
  const paper = Paper.safeParse(options.paper?.toLowerCase() ?? 'a4').data
  if (!paper) throw new Failure(`--paper takes a4 or letter, not ${options.paper}.`)
  const { journal } = load(file)
  const match = latestTracked(journal.state)
  const request = {
    parts: null,
    paper,
    blank: false,
    matchId: match?.id ?? null,
    isMatchImplied: true,
  }
  const job = /\.html?$/i.test(out)
    ? shareJob(journal, 'page')
    : await printJob(journal, { ...request, moment: 'now' })
  writeOutput(out, await render(job, journal), file)
  say(`Wrote ${out}`)
}

const fromGame = ({ about, maxBytes, read }: FileCommand): Command => ({
  operands: ['FILE'],
  options: ['out', 'encoding'],
  about,
  async run({ operands: [file], options }) {
    const result = await read(readInput(file, maxBytes), options.encoding)
    if (!result.ok) throw new Failure(`${file}: ${result.message}`)
    for (const warning of result.warnings) warn(`Warning: ${warning}`)
    emitJson(result.value, options.out, file)
  },
})

export const COMMANDS = new Map<string, Command>([
  [
    'demo',
    {
      operands: ['GAME', 'FILE'],
      options: [],
      about: 'writes a game’s demo campaign; never overwrites',
      run: demo,
    },
  ],
  [
    'check',
    {
      operands: ['FILE'],
      options: [],
      about: 'says whether a save is whole, and sums it up',
      run: check,
    },
  ],
  [
    'export',
    {
      operands: ['FILE'],
      options: ['out'],
      about: 'prints a campaign’s present state as JSON',
      run: exportState,
    },
  ],
  [
    'print',
    {
      operands: ['FILE', 'OUT.pdf'],
      options: ['paper'],
      about: 'writes a campaign’s print pack or, as OUT.html, its web page',
      needsWindow: true,
      run: print,
    },
  ],
  [
    'join',
    {
      operands: ['FILE', 'OTHER'],
      options: ['defaults'],
      about: 'brings another copy of the campaign into FILE',
      run: ({ operands, options }) => joinFiles(...operands, !!options.defaults),
    },
  ],
  ...TOOLS.flatMap((tools) => Object.entries(tools.fileCommands ?? {})).map(
    ([name, command]) => [name, fromGame(command)] as const,
  ),
  [
    'cases',
    {
      operands: ['FILE'],
      options: [],
      about: 'prints the result of each rule case',
      run: ({ operands }) => runCases(operands[0]),
    },
  ],
])
