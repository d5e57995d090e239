import { z } from 'zod'
import { factsSchema, ScoreAdjustment } from '../core/facts'
import { Id, LIMITS, Name, Notes, tagged, Time, type OfType } from '../core/fields'
import type { Game } from '../core/game'
import { PageFields } from '../core/notebook'
import { Photo } from '../core/photo'
import { Redraws } from '../core/portrait'
import { Result } from '../core/result'
import { rulingsSchema } from '../core/rulings'
import { Written } from '../core/written'
import { Imported } from './ledger/imported'
import { Adjustment, Day, Length, PlannedMatch, Ranking, Settlement } from './season/state'

function commandSchema({ schemas, rulings, ledger, facts }: Game) {
  /** What may go with a result. In a correction, what is left out stays as it is. */
  const particulars = {
    date: Time.optional(),
    casualties: z.array(Id).max(2000).optional(),
    facts: factsSchema(facts).optional(),
    /** Added to the rules' own scores. Without it, any score that is new is taken as typed over them. */
    scoreAdjustments: z.array(ScoreAdjustment).max(200).optional(),
    override: z.boolean().optional(),
  }
  /** A match's round. An id that no round has opens one, and `day` finds that evening's night. */
  const round = { roundId: Id.optional(), day: Day.optional() }
  return z.discriminatedUnion('type', [
    tagged('rename', { title: Name }),
    tagged('archive', { archived: z.boolean() }),
    tagged('set-rulings', { rulings: rulingsSchema(rulings) }),
    tagged('set-length', { length: Length }),
    tagged('set-ranking', { ranking: Ranking }),
    tagged('end', { ended: z.boolean() }),
    tagged('add-player', { id: Id, name: Name }),
    tagged('add-players', {
      players: z
        .array(z.strictObject({ id: Id, name: Name }))
        .min(1)
        .max(LIMITS.players),
    }),
    tagged('merge-player', { id: Id, intoId: Id }),
    tagged('rename-player', { id: Id, name: Name }),
    tagged('set-player-active', { id: Id, active: z.boolean() }),
    tagged('set-player-photo', { id: Id, photo: Photo.nullable() }),
    tagged('redraw', { id: Id, count: Redraws.valueType }),
    tagged('remove-player', { id: Id }),
    tagged('plan', { planned: z.array(PlannedMatch).min(1).max(500) }),
    tagged('move-plan', { id: Id, to: z.int().min(0) }),
    tagged('unplan', { id: Id }),
    tagged('settle-fixture', { id: Id, settlement: Settlement.nullable() }),
    tagged('adjust-points', Adjustment.omit({ afterMatch: true }).shape),
    tagged('remove-adjustment', { id: Id }),
    tagged('set-round', { matchId: Id, ...round }),
    tagged('roster', { command: schemas.rosterCommand }),
    tagged('write-page', { id: Id, changes: PageFields.partial() }),
    tagged('remove-page', { id: Id }),
    tagged('start', {
      matchId: Id,
      setup: schemas.setup,
      rulings: rulingsSchema(rulings),
      planId: Id.nullable(),
      ...round,
    }),
    tagged('play', { matchId: Id, command: schemas.command, override: z.boolean() }),
    tagged('stop', { matchId: Id }),
    tagged('finish', { matchId: Id }),
    tagged('abandon', { matchId: Id }),
    tagged('resume', { matchId: Id }),
    tagged('record', {
      matchId: Id,
      title: Name,
      result: Result,
      planId: Id.nullable(),
      scenarioId: Id.nullable().optional(),
      ...round,
      ...particulars,
    }),
    tagged('import-results', Imported.shape),
    tagged('correct-result', {
      matchId: Id,
      result: Result,
      title: Name.optional(),
      /** The evening of a corrected `date`, which moves the match to that evening's night. */
      day: Day.optional(),
      ...particulars,
    }),
    tagged('amend', { matchId: Id, amendment: ledger?.afterGame?.schema ?? z.never() }),
    tagged('reopen', { matchId: Id }),
    tagged('strike', { matchId: Id, struck: z.boolean() }),
    tagged('remove-match', { matchId: Id }),
    tagged('let-stand', { ids: z.array(Notes).min(1).max(2000), stands: z.boolean() }),
    tagged('note', { matchId: Id, notes: Notes }),
    tagged('write-story', { matchId: Id, passages: Written }),
    tagged('set-match-photo', { matchId: Id, photo: Photo.nullable() }),
  ])
}

const built = new Map<Game, ReturnType<typeof commandSchema>>()

export function commandSchemaOf(game: Game) {
  const schema = built.get(game) ?? commandSchema(game)
  built.set(game, schema)
  return schema
}

export type CampaignCommand = z.infer<ReturnType<typeof commandSchema>>
export type CommandOf<Type extends CampaignCommand['type']> = OfType<CampaignCommand, Type>
