import { expect, test } from 'vitest'
import { resultOf } from '../../../campaign/testing/club'
import { correctAtRandom } from '../../../campaign/testing/season-model'
import { pick, rollDie } from '../../../core/dice'
import { fightOf, gang, survivors } from '../testing/fights'
import { miniaturesOf } from './team'

const TEAMS = ['survivors', 'motorcycle-gang']
const everyone = (fight) =>
  TEAMS.flatMap((teamId) =>
    miniaturesOf(fight.team(teamId).team).map(({ miniature }) => ({
      id: `${teamId}-${miniature.number}`,
      teamId,
      ...miniature,
    })),
  )

/** Plays four games, one of them typed in. Gives what happened in each, and the changes by hand. */
function playSeason(fight, isHoldOut) {
  const { random, journal } = fight
  const games = {}
  const hands = []
  function byHand(entry, { id, teamId, number }) {
    fight.enter(entry.type === 'supplies' ? entry : { ...entry, number }, teamId)
    hands.push({ ...entry, id, teamId, historyKey: journal.state.entries.at(-1).historyKey })
  }
  for (let round = 0; round < 4; round++) {
    const replaced = hands.filter(({ type }) => type === 'recruit').map(({ id }) => id)
    const fit = everyone(fight).filter(
      ({ id, condition }) => ['ready', 'shocked'].includes(condition) && !replaced.includes(id),
    )
    const slain = TEAMS.map((team) =>
      pick(
        fit.filter(({ teamId }) => teamId === team),
        random,
      ),
    )
    const looter = round === 2 ? null : fit.find((one) => !slain.includes(one))
    let matchId = 'typed'
    if (looter) {
      if (round) fight.begin()
      fight.play({ type: 'pick-up', fighter: fit.indexOf(looter), marker: 0 })
      for (const one of slain) fight.harm(fit.indexOf(one), 'slain')
      matchId = fight.end()
    } else {
      const result = resultOf(
        fight.campaign().players.map(({ id }) => id),
        [4, 2],
      )
      result.sides.forEach((side, index) => (side.entrantId = TEAMS[index]))
      fight.run({
        type: 'record',
        matchId,
        title: 'Club',
        result,
        planId: null,
        casualties: slain.map(({ id }) => id),
      })
    }
    games[matchId] = { played: fit.map(({ id }) => id), looter: looter?.id, rolls: {} }
    for (const { id, teamId, number } of isHoldOut ? slain : []) {
      const roll = (games[matchId].rolls[id] = rollDie(6, random))
      fight.run({
        type: 'amend',
        matchId,
        amendment: { type: 'roll-fates', teamId, rolls: [{ number, roll }] },
      })
    }
    const dead = everyone(fight).find(
      ({ id, condition }) => condition === 'dead' && !replaced.includes(id),
    )
    if (dead)
      byHand(
        isHoldOut && round % 2 ? { type: 'recruit' } : { type: 'condition', condition: 'ready' },
        dead,
      )
    if (isHoldOut) byHand({ type: 'supplies', by: 1 }, pick(fit, random))
  }
  return { games, hands }
}

/** The rules of what lasts, written out with none of the ledger's code. */
function model(style, people, lines, games) {
  const now = Object.fromEntries(
    people.map(({ id }) => [id, { condition: 'ready', experience: 0, scars: 0 }]),
  )
  const supplies = Object.fromEntries(TEAMS.map((team) => [team, 0]))
  const hired = new Set(people.flatMap(({ id, replaces }) => (replaces ? [] : id)))
  const isFit = (id) => !['dead', 'resting'].includes(now[id].condition)
  for (const line of lines.toSorted((a, b) => a.historyKey[0] - b.historyKey[0])) {
    if (line.type === 'recruit') {
      hired.delete(line.id)
      hired.add(people.find(({ teamId, replaces }) => `${teamId}-${replaces}` === line.id).id)
    }
    if (line.type === 'condition') now[line.id].condition = line.condition
    if (line.type) supplies[line.teamId] += { supplies: 1, recruit: -2, condition: 0 }[line.type]
    if (line.type || line.isStruck) continue
    const { looter, rolls } = games[line.id]
    // A typed-in game was played by whoever is fit at its place in the history.
    const played = line.isTracked ? games[line.id].played : [...hired].filter(isFit)
    for (const team of style === 'hold-out' ? TEAMS : []) {
      supplies[team] += 2 + Number(!!looter?.startsWith(team) && !line.casualties.includes(looter))
    }
    for (const [id, one] of Object.entries(now)) {
      const isSlain = line.casualties.includes(id)
      if (one.condition === 'resting') one.condition = 'ready'
      if (one.condition === 'dead' || !(isSlain || played.includes(id))) continue
      if (style === 'dead' && isSlain) one.condition = 'dead'
      if (style !== 'hold-out') continue
      const fate = isSlain
        ? ['awaiting', 'dead', 'dead', 'scar', 'resting', 'ready', 'ready'][rolls[id] ?? 0]
        : 'ready'
      if (!isSlain) one.experience += id === looter ? 2 : 1
      one.condition = fate !== 'scar' ? fate : one.scars < 2 ? 'ready' : 'dead'
      if (fate === 'scar' && one.condition === 'ready') one.scars += 1
    }
  }
  return { now, supplies }
}

test.each([
  ['return', 1],
  ['dead', 2],
  ['dead', 3],
  ['hold-out', 4],
  ['hold-out', 5],
  ['hold-out', 6],
])('a season in the style %s (%i) can be put right in any order, and put back', (style, seed) => {
  const teams = [survivors({ miniatures: 4 }, { miniatures: 3 }), gang({ miniatures: 7 })]
  const fight = fightOf(teams, { rulings: { 'slain-return': style }, seed })
  const { games, hands } = playSeason(fight, style === 'hold-out')

  correctAtRandom(fight, {
    pointsOf: ({ verdict }) => ({ win: 3, draw: 1, loss: 0 })[verdict],
    expectRoster(facts) {
      const people = everyone(fight)
      const { now, supplies } = model(style, people, [...facts, ...hands], games)
      expect(
        Object.fromEntries(
          people.map(({ id, condition, experience = 0, scars = 0 }) => [
            id,
            { condition, experience, scars },
          ]),
        ),
      ).toEqual(now)
      expect(TEAMS.map((team) => fight.team(team).books?.supplies ?? 0)).toEqual(
        Object.values(supplies),
      )
    },
  })
})
