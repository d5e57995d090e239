import { byId } from '../../../core/by-id'
import { mergeChanges } from '../../../core/merge-changes'
import type { Goal, Secret, SurvivorSheet } from './sheet'

/**
 * A form's sheet, merged with what a phone has written meanwhile. Where both have changed one Goal
 * or secret, the player's words stay, and the form's are kept beside them as a new line.
 */
export function mergeSheets(
  opened: SurvivorSheet,
  edited: SurvivorSheet,
  current: SurvivorSheet,
  newId: () => string,
): SurvivorSheet {
  function keepingBoth<Line extends Goal | Secret>(before: Line[], ours: Line[], theirs: Line[]) {
    const clashing = before.filter(({ id, text }) => {
      const theirText = byId(theirs, id)?.text ?? text
      return theirText !== text && ![text, theirText].includes(byId(ours, id)?.text ?? '')
    })
    const parted = ours.map((line) => (byId(clashing, line.id) ? { ...line, id: newId() } : line))
    return [...clashing, ...parted]
  }
  const goals = keepingBoth(opened.goals, edited.goals, current.goals)
  const secrets = keepingBoth(opened.secrets, edited.secrets, current.secrets)
  return mergeChanges(opened, { ...edited, goals, secrets }, current)
}
