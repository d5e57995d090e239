import { expect } from 'vitest'
import { gameOf } from '../../games/list'
import { matchOf, type Campaign } from '../campaign'
import { standings } from '../season/standings'
import { viewOf } from '../view'

/** All that follows from a match, for comparing two ways of putting it right. */
export function booksOf(campaign: Campaign, matchId: string) {
  const game = gameOf(campaign)
  const view = viewOf(campaign)
  const { state, rulings, result, aftermath } = matchOf(campaign, matchId)
  return {
    result,
    aftermath,
    report: game.report(state, rulings),
    roster: view.roster,
    standings: standings(campaign),
    careers: game.careers(view),
    honours: game.honours(view),
  }
}

/** Corrects the table's latest match, checks that Reopen gives the same books, and returns them. */
export function correctAndReopen(table, changes) {
  const matchId = table.matchId()
  const books = () => booksOf(table.journal.state, matchId)
  table.run({ type: 'correct-result', matchId, result: books().result, override: true, ...changes })
  const corrected = books()
  table.run({ type: 'reopen', matchId })
  table.finish()
  expect(books()).toEqual(corrected)
  return corrected
}
