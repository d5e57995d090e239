import { byId } from '../../../core/by-id'
import { total } from '../../../core/total'
import { capitalised, plural } from '../../../core/words'
import { fateToTell, type Face, type ToldFate } from '../match/faces'
import { FATES } from '../match/fates'
import { timelineOf } from '../match/timeline'
import { PASSAGES } from '../match/words/passages'
import { causeOfDeath, inWords } from '../match/words/phrases'
import { sentencesOf } from '../match/words/sentences'
import { careersOf } from './careers'
import type { Played } from './settle'
import { membersOf, type Member, type RosterView } from './state'

/** One Survivor's part in one journey. */
export interface Part extends Face {
  match: Played
  kills: number
  /** How they died. It is empty for the living, and where nobody knows. */
  cause: string
}

type Known = Pick<Part, 'id' | 'name' | 'fate' | 'kills'> & {
  playerId: string | null
  killer: string
}

/** A result's fates come from the careers, which follow its aftermath. An open journey has its state. */
function knownOf(campaign: RosterView, match: Played): Known[] {
  const { state, result } = match
  const runs = careersOf({ ...campaign, matches: [{ ...match, status: 'finished' }] })
  if (!state) {
    return (result?.sides ?? []).map((side, index) => {
      const { entrantId, playerId, label, guest, verdict, score } = side
      const name = label || (byId(campaign.players, playerId)?.name ?? guest ?? 'A Survivor')
      const id = entrantId ?? playerId ?? `side-${index}`
      return runs.get(id) ?? { id, name, playerId, fate: FATES[verdict], kills: score, killer: '' }
    })
  }
  return state.survivors.map((one) => {
    const own = { ...one, fate: fateToTell(state, one), killer: one.death?.by ?? '' }
    const known = runs.get(one.id) ?? own
    const isLeft = own.fate === 'left' && known.fate !== 'died'
    return { ...known, name: one.label, fate: isLeft ? 'left' : known.fate }
  })
}

const noteOn = ({ players }: RosterView, playerId: string | null, kills: number) =>
  [byId(players, playerId)?.name, plural(kills, 'kill')].filter(Boolean).join(' · ')

/** Everyone on a journey, tracked or typed in, and how it ended for them or how it stands. */
export const partyOf = (campaign: RosterView, match: Played): Part[] =>
  knownOf(campaign, match).map(({ id, name, playerId, fate, kills, killer }) => ({
    id,
    name,
    photo: (campaign.roster.survivors[id] ?? byId(match.state?.survivors ?? [], id))?.photo,
    fate,
    note: noteOn(campaign, playerId, kills),
    epitaph: fate === 'died' ? match.written?.[PASSAGES.epitaph(id)] : undefined,
    match,
    kills,
    cause: fate === 'died' ? causeOfDeath(killer, match.state) : '',
  }))

/** What one Survivor did on a journey, but for dying, which `cause` tells. */
export function deedsOf({ id, match: { state } }: Part): string[] {
  if (!state) return []
  const own = timelineOf(state)
    .flat()
    .filter((one) => 'who' in one && one.who.id === id && one.type !== 'death')
  return sentencesOf(own, state)
}

/** A Survivor's whole story. */
export interface Life extends Face {
  sheet: Member
  player: string
  kills: number
  parts: Part[]
}

/** One who has set out again is not rescued any more. */
function fateNow({ dead, journeyId }: Member, last?: Part): ToldFate {
  if (dead) return 'died'
  return !last || journeyId || last.fate === 'died' ? 'alive' : last.fate
}

/** Everyone in the group, the living first, with their parts in these finished journeys. */
export function livesOf(campaign: RosterView, finished: Played[]): Life[] {
  const partsById = new Map<string, Part[]>()
  // A public view works out its matches at each reading, so it is read once.
  const view = { ...campaign }
  for (const part of finished.flatMap((match) => partyOf(view, match))) {
    partsById.set(part.id, [...(partsById.get(part.id) ?? []), part])
  }
  return membersOf(view.roster)
    .sort((a, b) => Number(a.dead) - Number(b.dead))
    .map((sheet): Life => {
      const { id, name, photo, playerId, dead } = sheet
      const parts = partsById.get(id) ?? []
      const last = parts.at(-1)
      const kills = total(parts, (part) => part.kills)
      return {
        id,
        name,
        photo,
        fate: fateNow(sheet, last),
        note: noteOn(view, playerId, kills),
        epitaph: dead ? last?.epitaph : undefined,
        sheet,
        player: byId(view.players, playerId)?.name ?? '',
        kills,
        parts,
      }
    })
}

/** "Three journeys, two rescues. Fell to the Horde, in “To the Ferry”." */
export function careerOf({ parts, fate }: Life): string {
  const counted = (count: number, noun: string) =>
    `${inWords(count)} ${noun}${count === 1 ? '' : 's'}`
  const rescues = parts.filter((part) => part.fate === 'rescued').length
  const record = [
    counted(parts.length, 'journey'),
    ...(rescues ? [counted(rescues, 'rescue')] : []),
  ]
  const last = parts.at(-1)
  const lived = `${capitalised(record.join(', '))}.`
  if (fate !== 'died' || last?.fate !== 'died') return lived
  return `${lived} ${last.cause || 'Died'}, in “${last.match.title}”.`
}
