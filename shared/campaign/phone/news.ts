import { gameOf } from '../../games/list'
import { entryAt, type Past } from '../../journal/contents'
import { patched } from '../../journal/patches'
import { matchOf, type Campaign } from '../campaign'
import { actorOf } from './permit'

export interface News {
  seq: number
  /** The line in the log. */
  text: string
  /** What it did to the player, if anything. */
  toYou: string | null
}

const MAX_NEWS = 6
/** A match that nothing has happened in for this many lines has no news. */
const MAX_LINES_BACK = 300

/** What has happened in a match since the player last acted in it, latest first. */
export function newsFor({ contents }: Past<Campaign>, matchId: string, playerId: string): News[] {
  const { lines, matches, history } = contents
  const { whatItDid } = gameOf(contents.state).phone
  const oldest = Math.max(1, lines.length - MAX_LINES_BACK)
  const news: News[] = []
  let campaign: Campaign | null = contents.state
  for (let seq = lines.length - 1; seq >= oldest && news.length < MAX_NEWS; seq--) {
    if (matches[seq] !== matchId || !history.isInForce(seq)) continue
    const { text, by, inverse, reach } = entryAt(contents, seq)
    // A match's play writes only inside it, so its earlier states can be had by taking each line back.
    const after = campaign && matchOf(campaign, matchId)
    campaign = campaign && reach === 'play' ? patched(campaign, inverse) : null
    const before = campaign && matchOf(campaign, matchId)
    const toYou = before && after && whatItDid(before.state, after.state, playerId, after.rulings)
    const isOwn = by === actorOf(playerId)
    // The player's own tap is news only for what came of it, such as a die that failed.
    if (!isOwn || toYou) news.push({ seq, text, toYou: toYou ?? null })
    if (isOwn) break
  }
  return news
}
