import { LIMITS } from '../../../core/fields'
import { CellError, inColumn, isFilled, readNumber, readWords, tidy } from '../../../sheets/cells'
import type { Card } from '../data/card'
import type { Faction } from '../data/factions'
import { takesNumber } from '../data/traits'
import * as cells from './cells'
import { PROFILE, traitOf, type Column, type SheetColumn } from './headings'

export type SheetCard = Omit<Card, 'id'>

const cellOf = (row: string[], columns: SheetColumn[], column: Column) =>
  tidy(row[columns.findIndex(({ role }) => role === column)])

function readTitle(cell: string): string {
  if (!cell.trim()) throw new CellError('it is empty')
  return readWords(cell, LIMITS.name).replace(/[\u00a0\t\n]/g, ' ')
}

/** Under "Tough" a card has a tick, and under "Wounds" its number. */
function readTick(heading: string, cell: string): string[] {
  const trait = traitOf(heading)
  if (!trait || !takesNumber(trait)) return cells.readYesNo(cell) ? [trait ?? heading] : []
  return cells.isNo(cell) ? [] : [`${trait} (${readNumber(cell, 1, 99)})`]
}

function readAllTraits(row: string[], columns: SheetColumn[]): string[] {
  const traits = columns.flatMap(({ heading, label, role }, index) => {
    if (role === 'Traits') return inColumn(label, () => cells.readTraits(tidy(row[index])))
    return role === 'tick' ? inColumn(label, () => readTick(heading, tidy(row[index]))) : []
  })
  return inColumn('Traits', () => cells.checkedTraits([...new Set(traits)]))
}

/** Whether a row is only unticked boxes, units, totals or a section's name, and can be skipped. */
export function isNoCard(row: string[], columns: SheetColumn[]): boolean {
  const title = cellOf(row, columns, 'Title')
  const hasFaction = isFilled(cellOf(row, columns, 'Faction'))
  if (!hasFaction && /^(sub|grand )?totals?:?$/i.test(title)) return true
  const hasNumbers = PROFILE.some((column) => /\d/.test(cellOf(row, columns, column)))
  return !hasNumbers && !(title && hasFaction)
}

/** Throws a `CellError`. The sheet's faction stands in where there is no column for one. */
export function readCard(row: string[], columns: SheetColumn[], faction?: Faction): SheetCard {
  const read = <T>(column: Column, reader: (cell: string) => T) =>
    inColumn(column, () => reader(cellOf(row, columns, column)))
  const number = (column: Column, least: number, most: number) =>
    read(column, (cell) => readNumber(cell, least, most))
  return {
    title: read('Title', readTitle),
    faction: faction ?? read('Faction', cells.readFaction),
    archetype: read('Archetype', cells.readYesNo),
    miniatures: number('Miniatures', 1, 20),
    grit: number('Grit', 0, 20),
    move: number('Move', 0, 30),
    resilience: number('Resilience', 0, 20),
    melee: number('Melee', -10, 20),
    shooting: read('Shooting', cells.readShooting),
    traits: readAllTraits(row, columns),
    notes: read('Notes', (cell) => readWords(cell, LIMITS.notes)),
  }
}
