import { writeCsv } from '../../../sheets/write-csv'
import { cardFields, type Card } from '../data/card'
import { COLUMNS } from './headings'

export const writeSheet = (cards: readonly Card[]): string =>
  writeCsv([
    COLUMNS,
    ...cards.map(cardFields).map((fields) => COLUMNS.map((column) => fields[column] ?? '')),
  ])
