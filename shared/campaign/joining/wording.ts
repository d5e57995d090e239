import type { Renumbered } from '../../core/tools'
import { listed, plural } from '../../core/words'
import { gameOf } from '../../games/list'
import { toolsOf } from '../../games/tools'
import { adjustmentsOf, matchesOf, playersOf, storedMatches, type Campaign } from '../campaign'
import type { CampaignJournal } from '../driver'
import { headline, playerName } from '../headline'
import { problemsOf } from '../ledger/problems'
import { commonLength } from './fork'

// What the user is told of a join, before it and afterwards.

const newAdjustments = (ours: Campaign, joined: Campaign) =>
  adjustmentsOf(joined).filter(({ id }) => !ours.adjustments[id])

export function bringsOf(ours: CampaignJournal, joined: CampaignJournal, changes: number): string {
  const { words } = gameOf(ours.state)
  const before = ours.state
  const after = joined.state
  const added = storedMatches(after).filter(({ id }) => !before.matches[id])
  const lines = joined.contents.matches.slice(commonLength(ours, joined))
  const changed = storedMatches(after).filter(({ id }) => before.matches[id] && lines.includes(id))
  const players = playersOf(after).filter(({ id }) => !before.players[id])
  const photos = Object.keys(joined.contents.photos).filter((one) => !ours.contents.photos[one])
  const adjustments = newAdjustments(before, after)
  const parts = [
    added.length && plural(added.length, words.match, words.matches),
    changed.length && `more of ${plural(changed.length, words.match, words.matches)}`,
    players.length && plural(players.length, 'new player'),
    adjustments.length && plural(adjustments.length, 'bonus or penalty', 'bonuses or penalties'),
    photos.length && plural(photos.length, 'photo'),
  ].flatMap((part) => part || [])
  return listed(parts) || (changes ? plural(changes, 'change') : '')
}

const MAX_NAMED = 12

/** The matches, players, bonuses and penalties that come in, by name. */
export function arrivalsOf(ours: Campaign, joined: Campaign): string[] {
  const all = [
    ...matchesOf(joined)
      .filter(({ id }) => !ours.matches[id])
      .map(
        ({ title, result }) => `${title}. ${result ? headline(joined, result) : 'Not finished'}`,
      ),
    ...playersOf(joined).flatMap(({ id, name }) => (ours.players[id] ? [] : `${name} joins`)),
    ...newAdjustments(ours, joined).map(
      (one) =>
        `${playerName(joined, one)} ${one.points > 0 ? 'gains' : 'loses'} ${plural(Math.abs(one.points), 'point')}`,
    ),
  ]
  const more = all.length - MAX_NAMED
  return more > 1 ? [...all.slice(0, MAX_NAMED), `and ${more} more`] : all
}

/** The other copy's matches that may have credited a miniature by a number which is another's here. */
export function matchesToCheck(joined: Campaign, ours: Campaign, numbers: Renumbered): string[] {
  const { ledger } = gameOf(joined)
  const moved = Object.entries(numbers).flatMap(([id, all]) =>
    Object.keys(all).map((number) => toolsOf(gameOf(joined)).joining?.characterId(id, number)),
  )
  const titles = matchesOf(joined)
    .filter(({ id, state, aftermath }) => {
      const cast = state ? (ledger?.cast(state).flat() ?? []).map((one) => one.id) : []
      const named = [...cast, ...(aftermath ? (ledger?.casualties(aftermath) ?? []) : [])]
      return !ours.matches[id] && named.some((one) => moved.includes(one))
    })
    .map(({ title }) => title)
  if (!titles.length) return []
  return [
    `Both copies gave one number to two different miniatures, and the other copy’s has a new one. Check who is credited in ${listed(titles)}.`,
  ]
}

export function newProblems(joined: Campaign, copies: Campaign[]): string[] {
  const known = new Set(copies.flatMap(problemsOf).map(({ id }) => id))
  return problemsOf(joined).flatMap(({ id, when, text }) =>
    known.has(id) ? [] : `${when}: ${text}`,
  )
}
