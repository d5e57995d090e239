import type { Campaign } from '@shared/campaign/campaign'
import { REPORT_PARTS } from '@shared/campaign/reports/print-job'
import { gameOf } from '@shared/games/list'
import { screensOf } from '../games/screens'
import type { GameSheet } from '../kit/contract'

export const PAPER_NAMES = { a4: 'A4', letter: 'Letter' }

/** The parts that every game has. They take the whole `job` in place of `SheetProps`. */
export const SHARED_SHEETS: GameSheet[] = [
  {
    id: 'standings',
    title: 'Standings and rulings',
    about: 'The table, the results so far and the house rulings',
    needsMatch: false,
    isPrivate: false,
    load: () => import('./StandingsSheet.vue'),
  },
  {
    id: 'report',
    title: 'Report',
    about: 'What happened, with your notes and photo',
    needsMatch: true,
    isPrivate: false,
    load: () => import('./ReportSheet.vue'),
  },
  {
    id: 'closing',
    title: 'Poster',
    about: 'How the campaign ended, with its honours',
    needsMatch: false,
    isPrivate: false,
    load: () => import('./ClosingSheet.vue'),
  },
  {
    id: 'booklet',
    title: 'Campaign booklet',
    about: 'The whole story: a cover, the honours, who played and every report',
    needsMatch: false,
    isPrivate: false,
    load: () => import('./BookletSheet.vue'),
  },
]

const FATES = { title: 'Fates and rulings', about: 'How everyone stands, and the house rulings' }

/** A match that was played without the app has a report, but no state for its game to draw. */
export function sheetsFor(campaign: Campaign, matchId: string | null): GameSheet[] {
  const { isCooperative } = gameOf(campaign)
  const match = campaign.matches[matchId ?? '']
  return [
    ...screensOf(campaign.game)
      .sheets.filter((sheet) => match?.state || !sheet.needsMatch)
      .filter((sheet) => sheet.appliesTo?.(campaign.rulings) ?? true),
    ...SHARED_SHEETS.filter((sheet) => match || !sheet.needsMatch)
      .filter(({ id }) => id !== 'closing' || campaign.ended)
      .map((sheet) => (sheet.id === 'standings' && isCooperative ? { ...sheet, ...FATES } : sheet)),
  ]
}

/** The print pack: all that the whole table may see and needs for play. */
export const packOf = (sheets: GameSheet[]): string[] =>
  sheets
    .filter(({ id, isPrivate, isSpare }) => !isPrivate && !isSpare && !REPORT_PARTS.includes(id))
    .map(({ id }) => id)
