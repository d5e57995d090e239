import { impossible, type Refused } from '../../core/outcome'
import { gameOf } from '../../games/list'
import { unseal, type Header } from '../../journal/lines'
import type { CampaignJournal } from '../driver'
import { joinCopies, type JoinOptions } from './bring-in'
import { branchOf, commonLength, newsOf, typeOf, type Change } from './fork'
import { asking, type Ask, type Question } from './questions'
import { arrivalsOf, bringsOf } from './wording'

/** What a join would do, in words that hold nothing private. */
export interface JoinReport {
  /** "2 games, 1 new player and 3 photos". Empty if the other copy has nothing new. */
  brings: string
  arrivals: string[]
  questions: Question[]
  /** What was settled without asking, and what is worth a look afterwards. */
  notes: string[]
}

export interface Joined extends JoinReport {
  ok: true
  /** Neither of the two that were given has been changed. */
  journal: CampaignJournal
}

/** A copy's title and its place on Home are its own. */
const isShared = ({ action }: Change) => !['rename', 'archive'].includes(String(typeOf(action)))

function whyNotOne(ours: CampaignJournal, theirs: CampaignJournal): string | null {
  const [began, theirsBegan] = [ours, theirs].map(
    ({ contents, state }) =>
      `${state.game} ${state.id} ${unseal<Header>(contents.lines[0] ?? '').at}`,
  )
  if (began === theirsBegan) return null
  return `That is ${theirs.state.title} (${gameOf(theirs.state).name}), which is another campaign and no copy of this one.`
}

function copiesOf(ourJournal: CampaignJournal, theirJournal: CampaignJournal) {
  const fork = commonLength(ourJournal, theirJournal)
  const here = branchOf(ourJournal, fork)
  const there = branchOf(theirJournal, fork)
  const ourNews = newsOf(here, there, fork)
  const ours = { ...here, news: ourNews.filter(isShared) }
  const theirs = { ...there, news: newsOf(there, here, fork).filter(isShared) }
  // Lines in an older format cannot be compared, but a copy that has been joined has had them.
  const theirOlder = here.joins.length ? 0 : there.older.length
  const ourOlder = there.joins.length ? 0 : here.older.length
  const changes = theirs.news.length + theirOlder
  return { ours, theirs, changes, theirOlder, isOursWithin: !ourNews.length && !ourOlder }
}

/** Whether `theirs` is a copy of `ours` that has something to bring in. */
export const hasNews = (ours: CampaignJournal, theirs: CampaignJournal): boolean =>
  !whyNotOne(ours, theirs) && copiesOf(ours, theirs).changes > 0

/** Works out the one campaign that two copies make. It writes no file. */
export function join(
  ourJournal: CampaignJournal,
  theirJournal: CampaignJournal,
  options: JoinOptions,
): Joined | Refused {
  const refusal = whyNotOne(ourJournal, theirJournal)
  if (refusal) return impossible(refusal)
  const { ask, questions } = asking(options.answers ?? {})
  const joined = (journal: CampaignJournal, changes: number, notes: string[] = []): Joined => {
    const brings = bringsOf(ourJournal, journal, changes)
    const arrivals = arrivalsOf(ourJournal.state, journal.state)
    return { ok: true, journal, brings, arrivals, questions, notes }
  }
  try {
    const { ours, theirs, changes, theirOlder, isOursWithin } = copiesOf(ourJournal, theirJournal)
    if (!changes) return joined(ourJournal, 0)
    if (isOursWithin) return joined(theirJournal, changes)
    if (ours.older.length && theirs.older.length) {
      return impossible(
        'Both copies were played on in an older Safehouse, whose lines cannot be moved. Keep the fuller one, and enter the other’s results in it.',
      )
    }
    // Lines in an older format stay where they are, so then it is ours that move.
    const { journal, notes } = theirOlder
      ? joinCopies(theirs, ours, swapped(ask), options)
      : joinCopies(ours, theirs, ask, options)
    return joined(journal, changes, notes)
  } catch (error) {
    return impossible(`The copies cannot be joined. ${(error as Error).message}`)
  }
}

/** Asks with the copies' names changed over, for a join that runs the other way round. */
const swapped =
  (ask: Ask): Ask =>
  (question) => {
    const choices = question.choices.map(({ id, label }) => ({
      id,
      label: label.replace(/[Tt]his copy’s|[Tt]he other’s/, (whose) =>
        whose.endsWith('copy’s') ? `${whose[0]}he other’s` : `${whose[0]}his copy’s`,
      ),
    }))
    return ask({ ...question, choices })
  }
