import { assignChanges } from '../../core/assign-changes'
import { done, impossible, stale, type Outcome } from '../../core/outcome'
import { photoNews, setPhoto } from '../../core/photo'
import { campaignRulings, withDefaults } from '../../core/rulings'
import { setWritten } from '../../core/written'
import { gameOf } from '../../games/list'
import type { Moment } from '../../journal/kind'
import { patchInPlace } from '../../journal/patches'
import { beforeChange } from '../before-change'
import {
  isBeforeTheLedger,
  madeRoster,
  playersOf,
  readMatch,
  type Campaign,
  type StoredMatch,
} from '../campaign'
import type { CommandOf } from '../commands'
import { headline } from '../headline'
import { mergePatches } from '../merges'
import { viewBefore, viewOf } from '../view'
import { addMatch } from './add-match'
import { amendmentsKept, caughtUp, trackedSides } from './facts'
import { lastKey } from './history'
import { correctResult } from './result-rules'

type MatchCommand = CommandOf<
  | 'play'
  | 'stop'
  | 'finish'
  | 'abandon'
  | 'resume'
  | 'correct-result'
  | 'amend'
  | 'reopen'
  | 'strike'
  | 'remove-match'
  | 'note'
  | 'write-story'
  | 'set-match-photo'
>

export function startMatch(
  campaign: Campaign,
  command: CommandOf<'start'>,
  { at }: Moment,
): Outcome {
  if (campaign.matches[command.matchId]) return stale()
  const game = gameOf(campaign)
  const view = viewOf(beforeChange(campaign))
  const rulings = withDefaults(game.rulings, { ...view.rulings, ...command.rulings })
  for (const [id, ruling] of Object.entries(campaignRulings(game.rulings))) {
    rulings[id] = view.rulings[id] ?? ruling.default
  }
  const started = game.start(command.setup, view, rulings)
  if (!started.ok) return started
  const { title, state } = started
  const { match, planned } = addMatch(campaign, command, game.result(state, rulings).sides, {
    title,
    startedAt: at,
    rulings,
    state,
  })
  if (planned?.title) match.title = `${planned.title} · ${title}`
  return done(started.text, ...started.events)
}

/**
 * Updates a match's copies of names and sheets, because its rules read nothing but its own state.
 */
function refreshed(campaign: Campaign, match: StoredMatch) {
  const before = beforeChange(campaign)
  patchInPlace(match.state, mergePatches(before, beforeChange(match).state))
  gameOf(campaign).refresh(match.state, playersOf(before), madeRoster(before))
  return readMatch(before, beforeChange(match))
}

function play(
  campaign: Campaign,
  match: StoredMatch,
  command: CommandOf<'play' | 'stop'>,
): Outcome {
  const game = gameOf(campaign)
  if (match.status !== 'playing') return impossible(`This ${game.words.match} is over.`)
  const { state, rulings } = refreshed(campaign, match)
  if (command.type === 'stop') {
    return game.unfinished(state) ? game.stop(match.state, { rulings, override: true }) : stale()
  }
  const { override } = command
  const outcome = game.play(match.state, command.command, { rulings, override })
  return outcome.ok && override ? { ...outcome, text: `Overruled: ${outcome.text}` } : outcome
}

/** Finishing writes to this match alone, so that it can be corrected or struck out later. */
function finish(campaign: Campaign, match: StoredMatch, { at }: Moment): Outcome {
  if (match.status !== 'playing') return stale()
  const game = gameOf(campaign)
  const { state, rulings, aftermath } = refreshed(campaign, match)
  const reason = game.unfinished(state)
  if (reason) return impossible(reason)
  match.status = 'finished'
  match.result = { sides: trackedSides(campaign, { ...beforeChange(match), state, rulings }) }
  const { sides = [], places } = match.typedOver ?? {}
  match.corrected = !!places || sides.some(({ adjustment }) => adjustment)
  if (game.ledger && !isBeforeTheLedger(match)) {
    match.aftermath = game.ledger.aftermath(state, aftermath)
  }
  match.historyKey ??= lastKey(beforeChange(campaign), at)
  return done(`${match.title} is finished. ${headline(campaign, match.result)}`)
}

function amend(campaign: Campaign, match: StoredMatch, command: CommandOf<'amend'>): Outcome {
  const afterGame = gameOf(campaign).ledger?.afterGame
  if (!afterGame || match.aftermath === null || match.status !== 'finished' || match.struck) {
    return impossible(`Nothing lasts of ${match.title} as it stands.`)
  }
  return afterGame.amend(match.aftermath, command.amendment, madeRoster(beforeChange(campaign)))
}

function resume(match: StoredMatch): Outcome {
  if (match.status !== 'abandoned') return stale()
  match.status = 'playing'
  return done(`${match.title} is taken up again`)
}

/**
 * A reopened match keeps its place in the ledger, and its aftermath, until it is finished again.
 */
function reopen(campaign: Campaign, match: StoredMatch): Outcome {
  if (match.status !== 'finished') return stale()
  if (match.state === null)
    return impossible('It was played without the app, so it has no tracker.')
  if (match.struck) return impossible('It is struck out. Restore it first.')
  const before = beforeChange(campaign)
  const old = caughtUp(before, beforeChange(match))
  const aftermath = amendmentsKept(before, old, viewBefore(before, old.historyKey ?? []))
  assignChanges(match, { state: old.state, typedOver: old.typedOver, aftermath })
  match.status = 'playing'
  match.result = null
  match.corrected = false
  return done(`${match.title} is reopened`)
}

function strike(match: StoredMatch, { struck }: CommandOf<'strike'>): Outcome {
  if (match.status !== 'finished') return impossible('Only a finished result can be struck out.')
  if (match.struck === struck) return stale()
  match.struck = struck
  return done(`${match.title} is ${struck ? 'struck out' : 'restored'}`)
}

export function changeMatch(campaign: Campaign, command: MatchCommand, moment: Moment): Outcome {
  const match = campaign.matches[command.matchId]
  if (!match || match.removed) {
    return impossible(`That ${gameOf(campaign).words.match} is not in this campaign.`)
  }
  switch (command.type) {
    case 'play':
    case 'stop':
      return play(campaign, match, command)
    case 'finish':
      return finish(campaign, match, moment)
    case 'abandon':
      if (match.status !== 'playing') return stale()
      refreshed(campaign, match)
      match.status = 'abandoned'
      return done(`${match.title} is abandoned`)
    case 'resume':
      return resume(match)
    case 'correct-result':
      return correctResult(campaign, match, command)
    case 'amend':
      return amend(campaign, match, command)
    case 'reopen':
      return reopen(campaign, match)
    case 'strike':
      return strike(match, command)
    case 'remove-match':
      match.removed = true
      return done(`${match.title} is removed`)
    case 'note':
      if (match.notes === command.notes) return stale()
      match.notes = command.notes
      return done(`Notes on ${match.title} changed`)
    case 'write-story':
      if (!setWritten(match, command.passages)) return stale()
      return done(`The story of ${match.title} is changed`)
    case 'set-match-photo':
      return setPhoto(match, command.photo) ? done(photoNews(match.title, command.photo)) : stale()
  }
}
