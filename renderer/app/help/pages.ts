import type { Component } from 'vue'
import { GAMES } from '@shared/games/list'

/** The players' pages of the manual, by file name. The others open only from a link. */
export const PLAYERS_PAGES = {
  'getting-started': 'Getting started',
  ...Object.fromEntries(GAMES.map((game) => [game.id, game.name])),
  'hold-out': 'Hold Out',
  infected: 'Running the Infected',
  notebook: 'The notebook',
  campaigns: 'Campaigns',
  club: 'The club',
  'at-the-table': 'At the table',
  phones: 'Phones',
  photos: 'Photos',
  collection: 'The collection',
  spreadsheets: 'Spreadsheets',
  scenarios: 'Scenarios',
  printing: 'Printing',
  sharing: 'Sharing',
  saves: 'Saves',
  installing: 'Installing',
}

const FILES = import.meta.glob<Component>('../../../docs/*.md', { import: 'default' })

export const loadPage = async (name: string) => FILES[`../../../docs/${name}.md`]?.()
