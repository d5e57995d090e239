import { z } from 'zod'
import { Id, Name, Notes } from '../core/fields'
import type { Game } from '../core/game'
import { Result } from '../core/result'
import { rulingsSchema } from '../core/rulings'
import { PlannedMatch } from './campaign'

const command = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape })

export function commandSchema({ schemas, rulings }: Game) {
  return z.discriminatedUnion('type', [
    command('rename', { title: Name }),
    command('archive', { archived: z.boolean() }),
    command('set-rulings', { rulings: rulingsSchema(rulings) }),
    command('add-player', { id: Id, name: Name }),
    command('rename-player', { id: Id, name: Name }),
    command('set-player-active', { id: Id, active: z.boolean() }),
    command('plan', { planned: z.array(PlannedMatch).min(1).max(500) }),
    command('move-plan', { id: Id, to: z.int().min(0) }),
    command('unplan', { id: Id }),
    command('roster', { command: schemas.rosterCommand }),
    command('start', {
      matchId: Id,
      setup: schemas.setup,
      rulings: rulingsSchema(rulings),
      planId: Id.nullable(),
    }),
    command('play', { matchId: Id, command: schemas.command, override: z.boolean() }),
    command('finish', { matchId: Id }),
    command('abandon', { matchId: Id }),
    command('resume', { matchId: Id }),
    command('record', { matchId: Id, title: Name, result: Result, planId: Id.nullable() }),
    command('correct-result', { matchId: Id, result: Result }),
    command('note', { matchId: Id, notes: Notes }),
  ])
}

export type CampaignCommand = z.infer<ReturnType<typeof commandSchema>>
export type CommandOf<Type extends CampaignCommand['type']> = Extract<
  CampaignCommand,
  { type: Type }
>
