import { problemsOf } from '../../../campaign/ledger/problems'
import { newTable } from '../../../campaign/testing/table'
import { blankCard } from '../data/card'
import { planAttack } from '../match/rules/attack-plan'
import { projectZ } from '../game'
import { addCard, blankTeam, findMiniature, miniaturesOf } from '../roster/team'

/** A team with a card for each entry, whose `weapons` and `driver` go to its miniatures. */
export function teamOf(faction, cards, id = faction) {
  const team = blankTeam(id, id, faction)
  cards.forEach(({ weapons = [], driver = false, ...card }, index) => {
    addCard(team, `unit-${index}`, {
      ...blankCard(`card-${index}`, faction),
      title: 'Card',
      ...card,
    })
    for (const { miniature } of miniaturesOf({ units: team.units.slice(-1) })) {
      Object.assign(miniature, { weapons: [...weapons], driver })
    }
  })
  return team
}

export const survivors = (...cards) => teamOf('survivors', cards)
export const gang = (...cards) => teamOf('motorcycle-gang', cards)

/** A game under way between these teams, on the real journal. */
export function fightOf(
  teams,
  { scenario = 'dancing-in-the-streets', rulings = {}, seed = 1 } = {},
) {
  const table = newTable(projectZ, seed)
  for (const team of teams) {
    table.editRoster({ type: 'add-team', team, playerId: table.addPlayer('Sam') })
  }
  const seats = teams.map(({ id }, zone) => ({ teamId: id, zone, survival: null }))
  const begin = (changes = {}) =>
    table.start({ scenario, layout: null, seats, ...changes }, rulings)
  begin()
  const step = () => ({ turn: table.state().turn, phase: table.state().phase })
  const skip = (to) => table.play({ type: 'skip', ...step(), to })
  const next = () => table.play({ type: 'next', ...step() })
  return {
    ...table,
    begin,
    next,
    seats,
    /** Counts up and finishes the game, and gives its id. */
    end() {
      skip('count-up')
      table.finish()
      return table.matchId()
    },
    team: (id = teams[0].id) => table.campaign().roster.teams[id],
    miniature: (number, id = teams[0].id) =>
      findMiniature(table.campaign().roster.teams[id].team, number)?.miniature,
    enter: (entry, teamId = teams[0].id) =>
      table.editRoster({ type: 'enter', entry: { id: table.newId(), teamId, ...entry } }),
    roll: (number, roll, teamId = teams[0].id) =>
      table.amend({ type: 'roll-fates', teamId, rolls: [{ number, roll }] }),
    problems: () => problemsOf(table.journal.state),
    skip,
    endTurn: () => [skip('upkeep'), next()],
    harm: (fighter, result, by = null) =>
      table.play({ type: 'harm', fighter, result, from: 'melee', by }),
    plan: (command) => planAttack(table.state(), command, table.rulings()),
    scores: () => projectZ.result(table.state(), table.rulings()).sides.map(({ score }) => score),
  }
}

export const attackWith = (arm, changes = {}) => ({
  type: 'attack',
  attacker: 0,
  arm,
  distance: null,
  engaging: false,
  rolled: null,
  targets: [{ fighter: null, result: null }],
  ...changes,
})
