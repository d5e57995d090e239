import { z } from 'zod'
import { Id, Label } from '../../core/fields'
import { impossible, type Objection } from '../../core/outcome'
import { gameOf } from '../../games/list'
import { entryAt, type Past } from '../../journal/contents'
import { isPlayer, type Actor, type JournalEntry } from '../../journal/entry'
import { overlap, type Patch } from '../../journal/patches'
import { matchOf, type Campaign } from '../campaign'
import type { CampaignCommand } from '../commands'
import { playerOf } from './permit'

// A tap reaches the host some time after its view left. These checks refuse one that something
// unseen has overtaken, so that nothing is counted twice or written over.

/** The view that a phone's tap was made on. */
export const Seen = z.strictObject({
  /** The last line that the view showed. */
  seq: z.int().min(0),
  /** From the game's `stepOf`, or null between matches. */
  step: Label.nullable(),
  /** The same phone's taps that were still on their way. */
  follows: z.array(Id).max(20),
})
export type Seen = z.infer<typeof Seen>

/** A view that is further behind than this is not worth reading the lines for. */
const MAX_UNSEEN = 500

function linesAfter({ contents }: Past<unknown>, seq: number): JournalEntry[] | null {
  const count = contents.lines.length - 1 - seq
  if (seq < 0 || count < 0 || count > MAX_UNSEEN) return null
  return Array.from({ length: count }, (_, index) => entryAt(contents, seq + 1 + index))
}

const movedOn = () => impossible('Play has moved on.')

/** Whether a line that a player has not seen makes their tap of play a doubtful one. */
function overtakesPlay(campaign: Campaign, line: JournalEntry, actor: Actor): boolean {
  // Another player's tap is about another side, so both count. An unseen tap by the same player
  // came from a second phone, and may be the same move.
  if (isPlayer(line.by)) return line.by === actor
  if (line.kind !== 'do') return true
  const command = line.command as CampaignCommand
  const state = matchOf(campaign, line.match)?.state
  const playerId = playerOf(campaign, actor)?.id ?? ''
  return command.type === 'play' && gameOf(campaign).phone.permits(state, command.command, playerId)
}

/** `patchesOf` gives what the tap would write. It is asked only if the laptop has acted unseen. */
export function whyNotOnThatView(
  past: Past<Campaign>,
  actor: Actor,
  { seen, matchId }: { seen: Seen; matchId: string | null },
  patchesOf: () => Patch[],
): Objection {
  const campaign = past.contents.state
  const match = matchOf(campaign, matchId)
  const unseen = linesAfter(past, seen.seq)?.filter(
    ({ tap }) => !tap || !seen.follows.includes(tap),
  )
  if (!unseen) return impossible('This phone was too far behind. Look again.')
  if (match?.status === 'playing') {
    if (gameOf(campaign).phone.stepOf(match.state) !== seen.step) return movedOn()
    const inMatch = unseen.filter((line) => line.match === matchId)
    if (inMatch.some((line) => overtakesPlay(campaign, line, actor))) return movedOn()
  }
  const rivals = unseen
    .filter(({ by }) => !match || !isPlayer(by))
    .flatMap(({ patches }) => patches)
  if (!rivals.length || !overlap(rivals, patchesOf())) return null
  return match ? movedOn() : impossible('Someone else has just changed that. Look again.')
}

/** The laptop's window is at most a moment behind, but a phone may have written in that moment. */
export function whyNotOverPhone(past: Past<unknown>, seq: number, patchesOf: () => Patch[]) {
  const unseen = (linesAfter(past, seq) ?? []).filter(({ by }) => isPlayer(by))
  const patches = unseen.length ? patchesOf() : []
  const rival = unseen.find((line) => overlap(line.patches, patches))
  return rival ? impossible(`A phone got there first: ${rival.text}. Look, then try again.`) : null
}
