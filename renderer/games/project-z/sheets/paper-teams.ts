import type { Card } from '@shared/games/project-z/data/card'
import type { Faction } from '@shared/games/project-z/data/factions'
import type { Weapon } from '@shared/games/project-z/data/weapons'
import { edgeOf, type Lineup } from '@shared/games/project-z/hold-out/edge'
import { serving } from '@shared/games/project-z/hold-out/offers'
import { markersOf, profilesOf, slayerName } from '@shared/games/project-z/match/lookups'
import type { Fight, Fighter, Side } from '@shared/games/project-z/match/state'
import { conditionOf, fielded, holdsOut } from '@shared/games/project-z/roster/fielding'
import { listTeams, type ListedTeam } from '@shared/games/project-z/roster/state'
import {
  findMiniature,
  heldSurvival,
  knownIn,
  totalsOf,
  type Condition,
  type Miniature,
  type Team,
} from '@shared/games/project-z/roster/team'
import type { Rulings } from '@shared/games/project-z/rulings'
import type { ProjectZ } from '@shared/games/project-z/types'
import type { SheetProps } from '@renderer/kit/paper/sheet-props'

export type PaperMiniature = Pick<
  Fighter,
  | 'number'
  | 'shown'
  | 'nickname'
  | 'photo'
  | 'weapons'
  | 'driver'
  | 'prospect'
  | 'scars'
  | 'scarNames'
  | 'advances'
> &
  Partial<
    Pick<Fighter, 'health' | 'wounds' | 'reload' | 'spent'> & { hasLoot: boolean; slayer: string }
  >

/** A team as the sheets draw it, whether it comes from a game or from the campaign's list. */
export interface PaperTeam extends Pick<
  Side,
  'teamId' | 'name' | 'player' | 'grit' | 'pool' | 'survival' | 'unitIds'
> {
  faction: Faction
  weapons: Weapon[]
  /** `edge` is what the card adds to its team's, in Hold Out. */
  units: { card: Card; miniatures: PaperMiniature[]; edge?: number }[]
  notes: string
  zone?: number
  /** Its player has yet to pick tonight's cards, so its Grit is not known. */
  isOpen?: boolean
  /** A sentence for each miniature that is missing, or may turn out to be. */
  unfit?: string[]
}

const UNFIT: Partial<Record<Condition, string>> = {
  resting: 'is resting',
  dead: 'is dead',
  awaiting: 'must first roll its fate',
}

/** With no `unitIds`, its cards are yet to be picked, so it prints them all. */
export function fromRoster(listed: ListedTeam & Lineup, rulings: Rulings, underdog = 0): PaperTeam {
  const { team: whole, label, player, unitIds } = listed
  const team = fielded(whole, rulings, unitIds)
  const grit = totalsOf(team).grit + underdog
  const isOpen = !unitIds && team.units.length > 0
  const conditionIn = (one: Miniature) => conditionOf(team, one, rulings)
  return {
    ...team,
    teamId: team.id,
    name: label,
    player: player?.name ?? '',
    grit,
    pool: grit,
    survival: heldSurvival(team),
    unitIds: team.units.map(({ id }) => id),
    isOpen,
    units: team.units.map(({ id, card, miniatures }) => ({
      card,
      edge:
        isOpen && holdsOut(team, rulings) ? edgeOf({ ...listed, unitIds: [id] }, rulings).total : 0,
      miniatures: miniatures.map((one) => ({
        ...one,
        health: conditionIn(one) === 'shocked' ? 'shocked' : 'operative',
      })),
    })),
    unfit: serving(whole)
      .filter(({ unit }) => unitIds?.includes(unit.id) ?? true)
      .flatMap((one) => {
        const words = UNFIT[conditionIn(one.miniature)]
        return words ? `${knownIn(whole, one)} ${words}.` : []
      }),
  }
}

/** The photos are today's, even for a game that is over. */
const unitsOf = (fight: Fight, side: Side, id: number, team: Team | undefined) =>
  side.cards.map((card, index) => ({
    card,
    miniatures: profilesOf(fight, id)
      .filter(({ fighter }) => fighter.card === index)
      .map(({ id, fighter }) => ({
        ...fighter,
        photo: ((team && findMiniature(team, fighter.number)?.miniature) ?? fighter).photo,
        hasLoot: markersOf(fight, id).length > 0,
        slayer: slayerName(fight, fighter),
      })),
  }))

/** The chosen game counts only while it is in play, and only for the teams that are in it. */
function gameOnPaper({ match, onlyId }: SheetProps<ProjectZ>) {
  if (match?.status !== 'playing') return null
  return !onlyId || match.state?.sides.some(({ teamId }) => teamId === onlyId) ? match : null
}

/** A game's teams, or with no game all of the campaign's as they are now. */
function allTeams(campaign: SheetProps<ProjectZ>['campaign'], fight?: Fight | null): PaperTeam[] {
  return fight
    ? teamsIn(fight, campaign)
    : listTeams(campaign).map((one) => fromRoster(one, campaign.rulings))
}

export function teamsIn(fight: Fight, campaign: SheetProps<ProjectZ>['campaign']): PaperTeam[] {
  return fight.sides.map((side, id) => {
    const team = campaign.roster.teams[side.teamId]?.team
    return { ...side, units: unitsOf(fight, side, id, team), notes: team?.notes ?? '' }
  })
}

/** The teams to print, with the rulings and the die faces that they play by. */
export function paperTeams(props: SheetProps<ProjectZ>) {
  const { campaign, blank, onlyId } = props
  const game = gameOnPaper(props)
  const teams = blank ? [] : allTeams(campaign, game?.state)
  return {
    teams: teams.filter(({ teamId }) => !onlyId || teamId === onlyId),
    rulings: game?.rulings ?? campaign.rulings,
    faces: game?.state?.faces ?? campaign.roster.faces,
  }
}
