import { playersOf } from '@shared/campaign/campaign'
import type { CampaignJournal } from '@shared/campaign/driver'
import { seatedPlayer } from '@shared/campaign/phone/permit'
import { seatView } from '@shared/campaign/phone/seat-view'
import type { PhoneView } from '@shared/protocol/phone'
import type { TableFeed } from '../host/table-feed'
import type { Seat } from './seats'

/** What a phone is sent. One with no seat learns only the title and the names. */
export function viewFor(journal: CampaignJournal, feed: TableFeed, seat?: Seat): PhoneView {
  const { title, game, redraws } = journal.state
  const players = playersOf(journal.state)
  const player = seatedPlayer(journal.state, seat?.playerId)
  if (!seat || (seat.playerId !== null && !player)) {
    const names = players.filter(({ active }) => active)
    return { type: 'door', title, players: names.map(({ number, name }) => ({ number, name })) }
  }
  if (!seat.isAdmitted)
    return { type: 'waiting', title, name: player?.name ?? null, code: seat.code }
  if (!player) return { type: 'watching', title, table: feed.view() }
  const { id, name, photo } = player
  const seq = journal.lastSeq
  const own = { id, name, photo, seat: seatView(journal, id) }
  return { type: 'seated', title, game, redraws, seq, handout: feed.showing.handout, ...own }
}
