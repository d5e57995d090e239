import type { GameTools } from '../../../core/tools'
import { SHEET_BYTES } from '../../../sheets/sheet-source'
import { readSheetFile } from '../files/spreadsheet'
import { INFO } from '../info'
import type { ProjectZ } from '../types'
import { CASES } from './cases'
import { playDemo } from './demo'
import { joining } from './joining'
import { playAtRandom } from './random-play'

export const projectZTools: GameTools<ProjectZ> = {
  game: INFO.id,
  demo: { title: 'The Elm Street Campaign', play: playDemo },
  playAtRandom: (driver) => playAtRandom(driver),
  cases: CASES,
  joining,
  fileCommands: {
    cards: {
      about: 'reads a spreadsheet of Project Z cards and prints them as JSON',
      maxBytes: SHEET_BYTES,
      async read(bytes, encoding) {
        const sheet = await readSheetFile(bytes, encoding)
        return sheet.ok ? { ok: true, value: sheet.cards, warnings: sheet.warnings } : sheet
      },
    },
  },
}
