import type { Privacy } from '../../core/privacy'
import { Cube } from './data/weapons'
import { ofSeat } from './match/lookups'
import type { Adrenaline } from './types'

/** Powerups are held in the hand, and points given by hand lie face down until final scoring. */
export const PRIVACY: Privacy<Adrenaline> = {
  inMatch({ fighters, gear, table, lastTurn }, hide) {
    const ownerOf = (seat: number) => ofSeat(fighters, seat).playerId
    gear.forEach(({ powerups }, seat) => hide(powerups, Cube.options, ownerOf(seat)))
    if (table.isOver) return
    for (const { boards } of lastTurn ? [table, lastTurn.table] : [table]) {
      boards.forEach((board, seat) => hide(board, ['adjustment'], ownerOf(seat)))
    }
    for (const command of lastTurn?.since ?? []) {
      if (command.type === 'retype') hide(command.board, ['adjustment'], ownerOf(command.seat))
    }
  },
}
