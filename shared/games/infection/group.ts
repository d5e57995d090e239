import { z } from 'zod'
import { Id, Label, Name } from '../../core/fields'
import type { CampaignView, GameTypes, Started } from '../../core/game'
import { done, impossible, stale, type Outcome, type Refused } from '../../core/outcome'
import { listed } from '../../core/words'
import { byId } from './lookups'
import { newSurvivor } from './party'
import { scoreEvent } from './reports'
import type { Rulings } from './rulings'
import { Sheet, sheetOf } from './sheet'
import { MAX_STAGES, Stage } from './stage'
import { MAX_PARTY, type Journey, type Survivor } from './state'
import { setOut } from './travel'

const Member = Sheet.extend({ number: z.int().min(1), dead: z.boolean() })
export type Member = z.infer<typeof Member>

export const Group = z.strictObject({
  survivors: z
    .record(Id, Member)
    .refine((all) => Object.entries(all).every(([id, one]) => one.id === id), 'ids differ'),
})
export type Group = z.infer<typeof Group>

export const GroupCommand = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('save'), sheet: Sheet }),
  z.strictObject({ type: z.literal('remove'), id: Id }),
  z.strictObject({ type: z.literal('revive'), id: Id }),
])
export type GroupCommand = z.infer<typeof GroupCommand>

export const Setup = z.strictObject({
  title: Label,
  from: Name,
  survivorIds: z.array(Id).max(MAX_PARTY),
  stages: z.array(Stage).min(1).max(MAX_STAGES),
})
export type Setup = z.infer<typeof Setup>

export type GroupView = CampaignView<GameTypes & { roster: Group }>

export const membersOf = (group: Group): Member[] =>
  Object.values(group.survivors).sort((a, b) => a.number - b.number)

function enrol(group: Group, sheet: Sheet): Member {
  const number = (membersOf(group).at(-1)?.number ?? 0) + 1
  return (group.survivors[sheet.id] = { ...sheet, number, dead: false })
}

export function editGroup(group: Group, command: GroupCommand, campaign: GroupView): Outcome {
  const member = group.survivors[command.type === 'save' ? command.sheet.id : command.id]
  if (command.type === 'save') {
    const { sheet } = command
    if (sheet.playerId && !byId(campaign.players, sheet.playerId)) {
      return impossible('That player is not in this campaign.')
    }
    if (member) Object.assign(member, sheet)
    else enrol(group, sheet)
    return done(member ? `${sheet.name}’s sheet is changed` : `${sheet.name} joins the group`)
  }
  if (!member) return stale()
  if (command.type === 'revive') member.dead = false
  else delete group.survivors[member.id]
  return done(`${member.name} ${command.type === 'revive' ? 'is alive after all' : 'is removed'}`)
}

export function newJourney(from: string, stages: Stage[], survivors: Survivor[]): Journey {
  const start = { stage: 0, resting: true, ending: null, pool: 0, test: null, fight: null }
  return { from, stages, survivors, ...start, killDice: [], fights: [], met: [] }
}

export function startJourney(
  setup: Setup,
  campaign: GroupView,
  rulings: Rulings,
): Started<GameTypes & { state: Journey }> | Refused {
  const survivors: Survivor[] = []
  for (const id of new Set(setup.survivorIds)) {
    const member = campaign.roster.survivors[id]
    if (!member || member.dead) return impossible('One of those Survivors is dead or gone.')
    const player = byId(campaign.players, member.playerId)?.name ?? ''
    survivors.push(newSurvivor(sheetOf(member), player, survivors))
  }
  if (!survivors.length) return impossible('A journey needs at least one Survivor.')
  const state = newJourney(setup.from, setup.stages, survivors)
  setOut({ state, rulings }, { stage: 0 })
  const title = setup.title.trim() || `Journey ${campaign.matches.length + 1}`
  const text = `${title} begins: ${listed(survivors.map(({ label }) => label))} set out`
  return { ...done(text, scoreEvent(state, 'Start')), title, state }
}

/** Death, kit, Goals and secrets last. Wounds and re-rolls do not. */
export function carryOver(group: Group, state: Journey): void {
  for (const survivor of state.survivors) {
    const { weapons, mainWeaponId, firstAid, painkillers, slots, goals, secrets } = survivor
    const member = group.survivors[survivor.id] ?? enrol(group, sheetOf(survivor))
    // A Goal or secret that was written in the builder during the journey is kept too.
    const merged = <T extends { id: string }>(played: T[], kept: T[]) =>
      [...played, ...kept.filter(({ id }) => !byId(played, id))].slice(0, 50)
    Object.assign(member, { weapons, mainWeaponId, firstAid, painkillers, slots })
    member.goals = merged(goals, member.goals)
    member.secrets = merged(secrets, member.secrets)
    member.dead = survivor.death !== null
  }
}
