import { listed, plural } from '../../../core/words'
import { describeHit } from '../data/effect'
import { boardOf, nameOf, ofSeat, seatsOf } from '../match/lookups'
import { scoreBoard } from '../match/rules/scoring'
import type { Arena } from '../match/state'
import { seatOf } from './permits'

function hitsTaken(before: Arena, after: Arena, seat: number): string | null {
  const was = boardOf(before, seat)
  const now = boardOf(after, seat)
  const tokens = now.damage.slice(was.damage.length)
  const hits = seatsOf(after).flatMap((from) => {
    const damage = tokens.filter((token) => token === from).length
    // Damage has turned the attacker's old marks into tokens, so any that it has now are new.
    const marks = Math.max(0, ofSeat(now.marks, from) - (damage ? 0 : ofSeat(was.marks, from)))
    return damage || marks ? `${describeHit({ damage, marks })} from ${nameOf(after, from)}` : []
  })
  if (!hits.length) return null
  const left = now.killshotAt - now.damage.length
  const danger = left > 0 ? `${left} more would kill you.` : 'That is the killshot.'
  return `You take ${listed(hits)}.${tokens.length ? ` ${danger}` : ''}`
}

/** What one action did to a player, or null if it did nothing. */
export function whatItDid(before: Arena, after: Arena, playerId: string): string | null {
  const seat = seatOf(after, playerId)
  const kills = after.killed.slice(before.killed.length)
  const death = kills.find(({ victim }) => victim === seat)
  if (death)
    return `${nameOf(after, death.killer)} killed you. Draw a powerup, and discard one to respawn.`
  const shares = kills.flatMap((kill) => {
    const points = scoreBoard(kill).find((award) => award.seat === seat)?.sum.total
    return points ? `${plural(points, 'point')} for ${nameOf(after, kill.victim)}` : []
  })
  const parts = [shares.length && `You score ${listed(shares)}.`, hitsTaken(before, after, seat)]
  return parts.filter(Boolean).join(' ') || null
}
