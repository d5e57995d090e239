import type { Hide, Privacy } from '../../core/privacy'
import {
  GROUP_KIND,
  IDEA_KIND,
  JOURNEY_KIND,
  SPECIAL_KIND,
  type SavedGroup,
  type SavedJourney,
} from './collection'
import type { Idea } from './data/idea'
import type { Special, Stage } from './data/stage'
import { isPublicGoal, type SurvivorSheet } from './roster/sheet'
import type { Infection } from './types'

/** A Goal stays private until it is achieved and made public, and a secret until it is told. */
function inSheet(sheet: SurvivorSheet, hide: Hide): void {
  const { playerId } = sheet
  hide(sheet, ['notes'], playerId)
  for (const goal of sheet.goals) if (!isPublicGoal(goal)) hide(goal, ['text'], playerId)
  for (const secret of sheet.secrets) if (!secret.told) hide(secret, ['text'], playerId)
}

const inSpecial = (special: Special, hide: Hide) => hide(special, ['name', 'notes'], null)

/**
 * A stage's name is public, and its plan is not. A Fight copies what the group meets, and shows
 * that.
 */
function inStage(stage: Stage, hide: Hide): void {
  hide(stage, ['notes'], null)
  for (const special of stage.specials) inSpecial(special, hide)
  for (const piece of stage.equipment) hide(piece, ['name'], null)
}

export const PRIVACY: Privacy<Infection> = {
  inRoster({ survivors }, hide) {
    for (const member of Object.values(survivors)) inSheet(member, hide)
  },
  inMatch({ survivors, stages, fight, jots }, hide) {
    for (const survivor of survivors) inSheet(survivor, hide)
    for (const stage of stages) inStage(stage, hide)
    for (const special of fight?.specials ?? []) hide(special, ['notes'], null)
    for (const jot of jots) if (!jot.forRecap) hide(jot, ['text'], null)
  },
  inAftermath({ sheets, changes }, hide) {
    for (const sheet of sheets) inSheet(sheet, hide)
    for (const goal of changes.flatMap(({ closed = [] }) => closed)) {
      if (!isPublicGoal(goal)) hide(goal, ['text'], null)
    }
  },
  inItems: {
    [SPECIAL_KIND.id]: inSpecial,
    [IDEA_KIND.id]: (idea: Idea, hide) => hide(idea, ['text'], null),
    [GROUP_KIND.id]({ sheets }: SavedGroup, hide) {
      for (const sheet of sheets) inSheet(sheet, hide)
    },
    [JOURNEY_KIND.id]({ stages }: SavedJourney, hide) {
      for (const stage of stages) inStage(stage, hide)
    },
  },
}
