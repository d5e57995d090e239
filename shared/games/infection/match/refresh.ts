import { byId } from '../../../core/by-id'
import type { Player } from '../../../core/game'
import { setPhoto } from '../../../core/photo'
import { assignChanged } from '../roster/assign-changed'
import { asPlayed, withGrowth, type Goal, type Secret } from '../roster/sheet'
import type { Member, Roster } from '../roster/state'
import { labelAmong } from '../roster/traveller'
import type { Journey, Survivor } from './state'

/**
 * Merges Goals or secrets: the roster gives the text, and the journey says what became of each. A
 * line that only the journey has stays if `isKept`.
 */
function reconciled<Line extends Goal | Secret>(
  written: Line[],
  played: Line[],
  isKept: (line: Line) => boolean,
): Line[] {
  const own = played.filter((line) => !byId(written, line.id) && isKept(line))
  return [...asPlayed(written, played), ...own.map((line) => ({ ...line }))].slice(0, 50)
}

function followRoster(state: Journey, survivor: Survivor, member: Member): void {
  const { name, concept, notes, erased } = member
  const { playerId } = survivor.hasCorrectedPlayer ? survivor : member
  const { fa, nfa } = withGrowth(member, survivor.grown)
  const stays = (id: string, isUsed: boolean) =>
    !erased?.includes(id) && (isUsed || !survivor.brought)
  const goals = reconciled(member.goals, survivor.goals, ({ id, status }) =>
    stays(id, status !== 'open'),
  )
  const secrets = reconciled(member.secrets, survivor.secrets, ({ id, told }) => stays(id, told))
  if (name !== survivor.name) {
    survivor.label = labelAmong(
      state.survivors.filter(({ id }) => id !== survivor.id),
      name,
    )
  }
  if (survivor.playerId && !playerId) survivor.player = ''
  assignChanged(survivor, { playerId, name, concept, notes, fa, nfa, goals, secrets })
  setPhoto(survivor, member.photo)
}

/** Copies players' names, and the parts of each sheet that the roster owns, into the journey. */
export function refresh(state: Journey, players: Player[], roster: Roster | null): void {
  for (const survivor of state.survivors) {
    const member = roster?.survivors[survivor.id]
    if (member) followRoster(state, survivor, member)
    survivor.player = byId(players, survivor.playerId)?.name ?? survivor.player
  }
}
