import { isAllowed } from '../../../core/offer'
import { markerName, markersOf, isInPlay, profilesOf, sideOf } from '../match/lookups'
import { fighterOffers } from '../match/offers/fighter'
import { markerValueOffer } from '../match/offers/loot'
import { scoresOf } from '../match/rules/score'
import type { Fight } from '../match/state'
import { tagsOf } from '../match/words/tags'
import type { Rulings } from '../rulings'
import { fullProfile } from './profile'

/** A team as a phone lists it, whether the player's own or a rival's. */
export function teamInPlay(fight: Fight, side: number, rulings: Rulings) {
  const { teamId, name, zone, grit } = sideOf(fight, side)
  const miniatures = profilesOf(fight, side).map((profile) => ({
    ...fullProfile({ ...profile, miniature: profile.fighter }, fight.faces, rulings),
    id: profile.id,
    known: profile.known,
    health: profile.fighter.health,
    isInPlay: isInPlay(fight, profile.fighter),
    tags: [
      ...tagsOf(fight, profile, true).map(({ text }) => text),
      ...markersOf(fight, profile.id).map(({ id }) => `Loot ${markerName(id)}`),
    ],
  }))
  return {
    side,
    teamId,
    name,
    zone,
    grit,
    score: scoresOf(fight, rulings)[side]?.total ?? 0,
    miniatures,
  }
}

export type TeamInPlay = ReturnType<typeof teamInPlay>

/** What a phone may do with one of its own miniatures. It can overrule nothing. */
export function allowedFor(fight: Fight, fighter: number) {
  const { outcomes, pickUps, details } = fighterOffers(fight, fighter)
  const values = markersOf(fight, fighter).map(({ id }) => markerValueOffer(fight, id))
  return {
    outcomes: outcomes.filter(isAllowed),
    pickUps: pickUps.filter(isAllowed),
    details: details.filter(isAllowed),
    values: values.filter(isAllowed),
  }
}
