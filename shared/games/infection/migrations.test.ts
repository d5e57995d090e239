import { expect, test } from 'vitest'
import { exportOf } from '../../campaign/reports/export'
import { eventsOf, framesOf } from '../../campaign/reports/replay'
import { opened, released } from '../../campaign/testing/released'
import { viewOf } from '../../campaign/view'
import { logPage } from '../../journal/log'
import { act, reopened } from '../../journal/testing/toy'
import { infection } from './game'

const open = (name) => reopened(opened(released(`infection/${name}.safehouse`)))
const membersIn = (journal) => viewOf(journal.state).roster.survivors

test.each(['unfinished', 'two-journeys'])(
  'the version 1 save “%s” exports all that it did',
  (name) => {
    expect(exportOf(open(name).state)).toMatchObject(
      JSON.parse(released(`infection/${name}.export.json`)),
    )
  },
)

test('an unfinished journey keeps its stranger, its dead and what was written on the road', () => {
  const journal = open('unfinished')
  const expected = {
    a: { dead: true, painkillers: false, slots: 1, weapons: [] },
    b: { dead: false, goals: [{ id: 'goal' }, { id: 'road' }] },
    c: { dead: true },
    d: { name: 'D', painkillers: true },
  }
  expect(membersIn(journal)).toMatchObject(expected)
  const matchId = viewOf(journal.state).matches[1].id
  for (const type of ['stop', 'finish']) expect(act(journal, { type, matchId }).ok).toBe(true)
  expect(membersIn(reopened(journal))).toMatchObject(expected)
})

test('of two open journeys with the same Survivors, the later counts', () => {
  const campaign = viewOf(open('two-journeys').state)
  expect(campaign.roster.survivors).toMatchObject({ a: { dead: false }, b: { painkillers: false } })
  expect(infection.entrants(campaign)[1].status).toBe('Hurt, on the road')
})

test('a secret that was told and undone in version 1 shows nowhere', () => {
  const journal = open('unfinished')
  expect(journal.entry(9).text).toContain('ZEBRA')
  const log = logPage(journal, null)
  const ids = Object.keys(journal.state.matches)
  const frames = ids.flatMap((id) => [...framesOf(journal, id)])
  const shown = JSON.stringify([
    log,
    ids.map((id) => eventsOf(journal, id)),
    frames.map(({ text, match }) => [text, infection.publicView(match.state, match.rulings)]),
    viewOf(journal.state).matches.map(({ state, rulings }) => infection.report(state, rulings)),
  ])
  expect(shown).not.toContain('ZEBRA')
  expect(shown).toContain('Told and kept')
  expect(log.filter(({ text }) => text.startsWith('B has a Revelation'))).toHaveLength(4)
})

test('an old campaign and its journeys keep the old hold-off', () => {
  const { matches, rulings } = viewOf(open('unfinished').state)
  expect(matches.map((match) => match.rulings['hold-off'])).toEqual(['next-go', 'next-go'])
  expect(rulings['hold-off']).toBe('next-go')
})
