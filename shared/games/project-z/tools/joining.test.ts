import { expect, test } from 'vitest'
import { problemsOf } from '../../../campaign/ledger/problems'
import { joinOf, laptop } from '../../../campaign/testing/forks'
import { viewOf } from '../../../campaign/view'
import { miniaturesOf } from '../roster/team'
import { fightOf, survivors } from '../testing/fights'

/** #1 and #2 died in the first game, and the team can pay for recruits. */
function twoLaptops() {
  const fight = fightOf([survivors({ miniatures: 4 })], { rulings: { 'slain-return': 'hold-out' } })
  for (const fighter of [0, 1]) fight.harm(fighter, 'slain')
  const matchId = fight.end()
  for (const number of [1, 2]) fight.roll(number, 1)
  fight.enter({ type: 'supplies', by: 20 })
  const teamId = fight.team().team.id
  const [here, there] = [2, 3].map((seed) => {
    const one = laptop(fight.journal.copy(), seed, seed)
    const recruit = (number) =>
      one.editRoster({ type: 'enter', entry: { id: one.newId(), teamId, type: 'recruit', number } })
    return { ...one, recruit }
  })
  function joined(answers = {}) {
    const { journal, ...report } = joinOf(here.journal, there.journal, answers)
    const { team, books } = viewOf(journal.state).roster.teams[teamId]
    const all = miniaturesOf(team).map(({ miniature }) => miniature)
    const recruits = all.flatMap(({ number, replaces }) =>
      replaces ? `${number} for ${replaces}` : [],
    )
    const bought = books.entries.filter(({ entry }) => entry.type === 'recruit')
    const buyers = bought.map(({ entry }) => entry.id)
    return { ...report, journal, all, recruits, buyers, problems: problemsOf(journal.state) }
  }
  return { here, there, joined, matchId, teamId, seats: fight.seats }
}

test('of two recruits for one place ours is kept, unless the answer is theirs', () => {
  const { here, there, joined } = twoLaptops()
  for (const one of [here, there]) one.recruit(1)
  const { questions, ...usual } = joined()
  expect(questions[0].text).toMatch(/^Both copies bought a recruit for the place of #1 /)
  expect(usual).toMatchObject({ recruits: ['5 for 1'], buyers: ['s2-1'], problems: [] })
  expect(joined({ [questions[0].id]: 'theirs' })).toMatchObject({
    recruits: ['5 for 1'],
    buyers: ['s3-1'],
    problems: [],
  })
})

test('two miniatures with one number are told apart, and the games that credit it are named', () => {
  const { here, there, joined, teamId, seats } = twoLaptops()
  here.recruit(1)
  there.recruit(2)
  there.start({ scenario: 'dancing-in-the-streets', layout: null, seats })
  const first = joined()
  expect(first).toMatchObject({ recruits: ['5 for 1', '6 for 2'], questions: [] })
  expect(first.notes).toEqual([
    expect.stringMatching(/Check who is credited in Dancing in the Streets/),
  ])

  const edit = { type: 'describe-miniature', number: 5, changes: { nickname: 'Theirs' } }
  there.editRoster({ type: 'edit-team', teamId, edit })
  const { team } = joinOf(first.journal, there.journal).journal.state.roster.teams[teamId]
  const named = miniaturesOf(team).filter(({ miniature }) => miniature.nickname === 'Theirs')
  expect(named.map(({ miniature }) => miniature.number)).toEqual([6])
})

test('a purchase goes with the playing that it followed', () => {
  const { here, there, joined, matchId, teamId } = twoLaptops()
  const reroll = (one, number) =>
    one.run({
      type: 'amend',
      matchId,
      amendment: { type: 'roll-fates', teamId, rolls: [{ number, roll: 6 }] },
    })
  reroll(here, 1)
  here.recruit(2)
  reroll(there, 2)
  there.recruit(1)
  const id = `playing ${matchId}`
  expect(joined({ [id]: 'ours' })).toMatchObject({ recruits: ['5 for 2'], problems: [] })
  const theirs = joined({ [id]: 'theirs' })
  expect(theirs).toMatchObject({ recruits: ['5 for 1'], problems: [], notes: [] })
})
