import { byId } from '../../../core/by-id'
import type { CampaignView, Player } from '../../../core/game'
import {
  done,
  impossible,
  refuse,
  stale,
  type Objection,
  type Outcome,
} from '../../../core/outcome'
import { photoNews } from '../../../core/photo'
import { listed } from '../../../core/words'
import { CHARACTERS, type CharacterId } from '../data/characters'
import { MAX_SEATS } from '../info'
import type { Adrenaline } from '../types'
import type { RosterCommand } from './commands'
import { lineUp } from './line-up'
import { figurePhoto, type Roster, type Seating } from './state'

/** A table seats six at most. */
function whyNotSeat(players: Player[], { seating, sittingOut }: Seating): Objection {
  if (![...seating, ...sittingOut].every((id) => byId(players, id))) {
    return impossible('That player is not in this league.')
  }
  const seated = players.filter(
    ({ id, active }) => active && seating.includes(id) && !sittingOut.includes(id),
  )
  return seated.length > MAX_SEATS ? refuse('Players', 'A match takes 3 to 6 players.') : null
}

function seat(roster: Roster, { seating, sittingOut }: Seating, players: Player[]): Outcome {
  const refusal = whyNotSeat(players, { seating, sittingOut })
  if (refusal) return refusal
  roster.seating = seating
  roster.sittingOut = sittingOut
  const names = lineUp({ players, roster }).map(({ name }) => name)
  return done(`The line-up is ${listed(names) || 'empty'}`)
}

function setFigurePhoto(roster: Roster, character: CharacterId, photo: string | null): Outcome {
  if (figurePhoto(roster, character) === (photo ?? undefined)) return stale()
  roster.figures ??= {}
  if (photo) roster.figures[character] = { photo }
  else delete roster.figures[character]
  return done(photoNews(CHARACTERS[character].name, photo))
}

/** The seating, the cards and the figures' photos are all that a league keeps between matches. */
export function editRoster(
  roster: Roster,
  command: RosterCommand,
  { players }: CampaignView<Adrenaline>,
): Outcome {
  switch (command.type) {
    case 'seat':
      return seat(roster, command, players)
    case 'set-figure-photo':
      return setFigurePhoto(roster, command.character, command.photo)
    case 'keep-cards':
      roster.cards = command.cards
      return done('The league keeps a copy of your cards')
  }
}

/** Seats these players in this order, while everyone else sits out. */
export function rosterSeating(players: Player[], seating: string[]): Seating {
  const others = players.filter(({ id, active }) => active && !seating.includes(id))
  return { seating, sittingOut: others.map(({ id }) => id) }
}

/** Who is at the table, and who could join it. */
export function seatingOffers(players: Player[], roster: Seating) {
  const seated = lineUp({ players, roster })
  const seating = seated.map(({ id }) => id)
  const waiting = players
    .filter(({ id, active }) => active && !seating.includes(id))
    .map(({ id, name }) => ({
      id,
      name,
      objection: whyNotSeat(players, { seating: [...seating, id], sittingOut: [] }),
    }))
  return { seated, waiting }
}
