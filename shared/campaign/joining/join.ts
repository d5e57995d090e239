import { impossible, type Refused } from '../../core/outcome'
import type { Renumbered } from '../../core/tools'
import { listed, plural } from '../../core/words'
import { gameOf } from '../../games/list'
import { toolsOf } from '../../games/tools'
import { unseal, type Header } from '../../journal/lines'
import { matchesOf, playersOf, storedMatches, type Campaign } from '../campaign'
import type { CampaignJournal } from '../driver'
import { problemsOf } from '../ledger/problems'
import { aliasesBetween, withAliases } from './aliases'
import { branchOf, commonLength, newsOf, reversed, typeOf, type Change, type CopyJoined } from './fork'
import { asking, type Answers, type Ask, type Question } from './questions'
import { renumberedBetween, withNumbers } from './renumbering'
import { doubleClaims, doublePlayings, type Copy, type Rivalry } from './rivalries'
import { mergeNamesakes, removeRepeats, restoreThoseWhoPlayed, rewordCopies } from './twins'
import { JoinWriter, type PhotoSource } from './writer'

/** What a join would do, in words that hold nothing private. */
export interface JoinReport {
  /** "2 games, 1 new player and 3 photos". Empty if the other copy has nothing new. */
  brings: string
  questions: Question[]
  /** What was settled without asking, and what is worth a look afterwards. */
  notes: string[]
}

export interface Joined extends JoinReport {
  ok: true
  /** Neither of the two that were given has been changed. */
  journal: CampaignJournal
}

export interface JoinOptions {
  now: string
  answers?: Answers
  /** A photo of either copy, if it is what its name says. */
  photoOf: PhotoSource
}

/** A copy's title and its place on Home are its own. */
const isShared = ({ action }: Change) => !['rename', 'archive'].includes(String(typeOf(action)))

function whyNotOne(ours: CampaignJournal, theirs: CampaignJournal): string | null {
  const [began, theirsBegan] = [ours, theirs].map(
    ({ contents, state }) => `${state.id} ${unseal<Header>(contents.lines[0] ?? '').at}`,
  )
  if (began === theirsBegan) return null
  return `That is ${theirs.state.title} (${gameOf(theirs.state).name}), which is another campaign and no copy of this one.`
}

function bringsOf(ours: CampaignJournal, joined: CampaignJournal, changes: number): string {
  const { words } = gameOf(ours.state)
  const before = ours.state
  const after = joined.state
  const added = storedMatches(after).filter(({ id }) => !before.matches[id])
  const lines = joined.contents.matches.slice(commonLength(ours, joined))
  const changed = storedMatches(after).filter(({ id }) => before.matches[id] && lines.includes(id))
  const players = playersOf(after).filter(({ id }) => !before.players[id])
  const photos = Object.keys(joined.contents.photos).filter((one) => !ours.contents.photos[one])
  const parts = [
    added.length && plural(added.length, words.match, words.matches),
    changed.length && `more of ${plural(changed.length, words.match, words.matches)}`,
    players.length && plural(players.length, 'new player'),
    photos.length && plural(photos.length, 'photo'),
  ].flatMap((part) => part || [])
  return listed(parts) || (changes ? plural(changes, 'change') : '')
}

/** Their changes with our ids and numbers, and the numbers that had to change. */
function translated(ours: Copy, theirs: Copy, claims: Rivalry[]) {
  const { state } = ours.journal
  const twinOf = (change: Change) =>
    claims.find((claim) => claim.isOursKept && claim.theirs.includes(change))?.ours[0] ??
    ours.changes.get(change.key)
  const numbers = renumberedBetween(ours, theirs, twinOf)
  const readIds = withAliases(aliasesBetween(state, theirs.journal.state))
  const readNumbers = withNumbers(state, numbers)
  const read = (change: Change): Change => ({
    ...change,
    before: readNumbers(readIds(change.before)),
    after: readNumbers(readIds(change.after)),
  })
  return { read, numbers }
}

/** Writes their changes, and takes back those of ours that lost. Gives what would not fit. */
function bringIn(writer: JoinWriter, news: Change[], rivalries: Rivalry[], read: (change: Change) => Change) {
  const takeBack = (changes: Change[]) =>
    changes.toReversed().forEach((change) => writer.apply(reversed(change), true))
  for (const { ours, theirs, isOursKept, matchId } of rivalries) {
    if (!isOursKept) takeBack(ours)
    else if (matchId) {
      // The playing that does not count is written and undone, so that the Log has it.
      const isOfMatch = ({ action }: Change) => action.match === matchId && action.reach !== 'campaign'
      const [kept = [], dropped = []] = [ours, theirs.map(read)].map((all) => all.filter(isOfMatch))
      if (![...ours, ...theirs].every((one) => one.action.match === null || isOfMatch(one))) continue
      takeBack(kept)
      takeBack(dropped.filter((change) => !writer.apply(change)))
      for (const change of kept) writer.apply(change)
    }
  }
  const lost = new Set(rivalries.flatMap(({ theirs, isOursKept }) => (isOursKept ? theirs : [])))
  return news
    .filter((change) => !lost.has(change))
    .flatMap((change) => {
      const problem = writer.apply(read(change))
      return problem ? `“${change.action.text}” cannot be brought in. ${problem}` : []
    })
}

/** The other copy's matches that may have credited a miniature by a number which is another's here. */
function matchesToCheck(joined: Campaign, ours: Campaign, numbers: Renumbered): string[] {
  const { ledger } = gameOf(joined)
  const moved = Object.entries(numbers).flatMap(([id, all]) =>
    Object.keys(all).map((number) => toolsOf(gameOf(joined)).joining?.characterId(id, number)),
  )
  const titles = matchesOf(joined)
    .filter(({ id, state, aftermath }) => {
      const cast = state ? (ledger?.cast(state).flat() ?? []).map((one) => one.id) : []
      const named = [...cast, ...(aftermath ? (ledger?.casualties(aftermath) ?? []) : [])]
      return !ours.matches[id] && named.some((one) => moved.includes(one))
    })
    .map(({ title }) => title)
  if (!titles.length) return []
  return [
    `Both copies gave one number to two different miniatures, and the other copy’s has a new one. Check who is credited in ${listed(titles)}.`,
  ]
}

function newProblems(joined: Campaign, copies: Campaign[]): string[] {
  const known = new Set(copies.flatMap(problemsOf).map(({ id }) => id))
  return problemsOf(joined).flatMap(({ id, when, text }) => (known.has(id) ? [] : `${when}: ${text}`))
}

function joinCopies(ours: Copy, theirs: Copy, ask: Ask, { now, photoOf }: JoinOptions) {
  const outset = { ours: ours.journal.state, theirs: theirs.journal.state }
  const playings = doublePlayings(ours, theirs, ask)
  const standing = (news: Change[], side: 'ours' | 'theirs') =>
    news.filter((change) =>
      playings.every((one) => one.isOursKept === (side === 'ours') || !one[side].includes(change)),
    )
  const claims = doubleClaims(standing(ours.news, 'ours'), standing(theirs.news, 'theirs'), outset.ours, ask)
  const { read, numbers } = translated(ours, theirs, claims)
  const writer = new JoinWriter(ours, ours.news, now, photoOf)
  for (const text of bringIn(writer, theirs.news, [...playings, ...claims], read)) {
    ask({ id: text.slice(0, 500), text, choices: [{ id: 'ours', label: 'Leave it out' }], chosen: 'ours' })
  }
  const restored = restoreThoseWhoPlayed(writer)
  const matched = mergeNamesakes(writer, outset, ask)
  removeRepeats(writer, outset, ask)
  rewordCopies(writer)
  const { lastSeq: seq } = theirs.journal
  const command: CopyJoined = { type: 'copy-joined', last: { seq, at: theirs.journal.entry(seq).at }, matched }
  const problem = writer.write({ command, text: 'Another copy is brought in' })
  if (problem) throw new Error(problem)
  const notes = [
    ...[...writer.clashes].map(
      ([text, keptBoth]) =>
        `Changed in both copies, so ${keptBoth ? 'both texts are kept' : 'the later change counts'}: ${text}`,
    ),
    ...restored.map((name) => `${name} was removed in one copy, but played in the other, and stays.`),
    ...matchesToCheck(writer.state, outset.ours, numbers),
    ...newProblems(writer.state, Object.values(outset)),
  ]
  return { journal: writer.journal, notes }
}

/** Works out the one campaign that two copies make. It writes no file. */
export function join(
  ourJournal: CampaignJournal,
  theirJournal: CampaignJournal,
  options: JoinOptions,
): Joined | Refused {
  const refusal = whyNotOne(ourJournal, theirJournal)
  if (refusal) return impossible(refusal)
  const fork = commonLength(ourJournal, theirJournal)
  const { ask, questions } = asking(options.answers ?? {})
  const joined = (journal: CampaignJournal, changes: number, notes: string[] = []): Joined => {
    return { ok: true, journal, brings: bringsOf(ourJournal, journal, changes), questions, notes }
  }
  try {
    const here = branchOf(ourJournal, fork)
    const there = branchOf(theirJournal, fork)
    const ourNews = newsOf(here, there, fork)
    const ours = { ...here, news: ourNews.filter(isShared) }
    const theirs = { ...there, news: newsOf(there, here, fork).filter(isShared) }
    const lacks = (one: Copy, other: Copy) => other.older.length > 0 && !one.joins.length
    const changes = theirs.news.length + (lacks(ours, theirs) ? theirs.older.length : 0)
    if (!changes) return joined(ourJournal, 0)
    if (!ourNews.length && !lacks(theirs, ours)) return joined(theirJournal, changes)
    if (ours.older.length && theirs.older.length) {
      return impossible(
        'Both copies were played on in an older Safehouse, whose lines cannot be moved. Keep the fuller one, and enter the other’s results in it.',
      )
    }
    // Lines in an older format stay where they are, so then it is ours that move.
    const { journal, notes } = lacks(ours, theirs)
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
