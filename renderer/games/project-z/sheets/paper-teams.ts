import type { Card } from '@shared/games/project-z/data/card'
import type { Faction } from '@shared/games/project-z/data/factions'
import { armsText, findWeapons, type Weapon } from '@shared/games/project-z/data/weapons'
import { veteranCard, veteranMarks } from '@shared/games/project-z/hold-out/advances'
import { markersOf, profilesOf, slayerName } from '@shared/games/project-z/match/lookups'
import type { Fight, Fighter, Side } from '@shared/games/project-z/match/state'
import { fielded } from '@shared/games/project-z/roster/fielding'
import { listTeams, type ListedTeam } from '@shared/games/project-z/roster/state'
import { diceTotals } from '@shared/games/project-z/roster/summary'
import {
  findMiniature,
  heldSurvival,
  totalsOf,
  type Team,
} from '@shared/games/project-z/roster/team'
import type { Rulings } from '@shared/games/project-z/rulings'
import type { ProjectZ } from '@shared/games/project-z/types'
import type { SheetProps } from '@renderer/kit/paper/sheet-props'

export type PaperMiniature = Pick<
  Fighter,
  'number' | 'nickname' | 'photo' | 'weapons' | 'driver' | 'prospect' | 'scars' | 'advances'
> &
  Partial<
    Pick<Fighter, 'health' | 'wounds' | 'reload' | 'spent'> & { hasLoot: boolean; slayer: string }
  >

/** A team as the sheets draw it, whether it comes from a game or from the campaign's list. */
export interface PaperTeam extends Pick<
  Side,
  'teamId' | 'name' | 'player' | 'grit' | 'pool' | 'survival'
> {
  faction: Faction
  weapons: Weapon[]
  units: { card: Card; miniatures: PaperMiniature[] }[]
  notes: string
}

function fromRoster({ team, label, player }: ListedTeam): PaperTeam {
  const { grit } = totalsOf(team)
  const survival = heldSurvival(team)
  return {
    ...team,
    teamId: team.id,
    name: label,
    player: player?.name ?? '',
    grit,
    pool: grit,
    survival,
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
  if (!fight) {
    return listTeams(campaign).map((one) =>
      fromRoster({ ...one, team: fielded(one.team, campaign.rulings) }),
    )
  }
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

/** For a cut-out card: each miniature's portrait, weapons and dice. */
export const crewOf = (
  team: PaperTeam,
  { card, miniatures }: PaperTeam['units'][number],
  rulings: Rulings,
) =>
  miniatures.map((miniature) => {
    const held = findWeapons(miniature.weapons, team.weapons)
    const { shots, melee } = diceTotals(veteranCard(card, miniature), held, rulings)
    const name = [miniature.nickname.trim(), armsText(held) || 'Unarmed'].filter(Boolean).join(', ')
    const facts = [
      ...shots.map(({ dice, range }) => `shoots\u00a0${dice.total} at\u00a0${range}″`),
      `melee\u00a0${melee.dice.total}`,
      ...veteranMarks(miniature),
    ]
    const { number, photo } = miniature
    return {
      portrait: { number, photo, held },
      lead: `#${number} ${name}: `,
      text: `${facts.join(', ')}.`,
    }
  })

export type Crew = ReturnType<typeof crewOf>
