import { expect, test } from 'vitest'
import { newTable } from '../../../campaign/testing/table'
import { VENDING_MACHINE } from '../data/card'
import { printedWeapon } from '../data/weapons'
import { CARD_KIND } from '../collection'
import { profilesOf } from '../match/lookups'
import { projectZ } from '../game'
import { attackWith, fightOf, survivors, teamOf } from '../testing/fights'
import { teamProblems } from './legality'
import { likenessAt } from './likeness'
import { teamMarkdown } from './summary'
import { miniaturesOf } from './team'
import { offeredUpdates } from './updates'

function building(team) {
  const table = newTable(projectZ)
  table.editRoster({ type: 'add-team', team, playerId: null })
  const saved = () => table.campaign().roster.teams[team.id].team
  return {
    ...table,
    saved,
    edit: (edit) => table.editRoster({ type: 'edit-team', teamId: team.id, edit }),
    broken: () => teamProblems(saved()).map(({ rule }) => rule),
  }
}

test.each([
  ['rifle', 'hand-pistol'],
  ['hand-pistol', 'rifle'],
])('a %s, then a %s, breaks Hands and is still saved', (...weapons) => {
  const { edit, broken } = building(survivors({}))
  weapons.forEach((id, slot) => edit({ type: 'arm', number: 1, slot, weapon: printedWeapon(id) }))
  expect(broken()).toEqual(['Hands'])
})

test('Unique titles compare without case or outer spaces', () => {
  const team = survivors(
    { title: 'Doc', traits: ['Unique'] },
    { title: ' doc ', traits: ['Unique'] },
  )
  expect(building(team).broken()).toEqual(['Unique'])
})

test('the Fitness Club takes a Survivors card if its miniature is female', () => {
  const { edit, broken } = building(teamOf('fitness-club', [{ faction: 'survivors' }]))
  expect(broken()).toEqual(['Fitness Club'])
  edit({ type: 'describe-miniature', number: 1, changes: { female: true } })
  expect(broken()).toEqual([])
})

test('five Survival cards, and My Stuff outside them', () => {
  const { edit, broken } = building({ ...survivors({ traits: ['My Stuff (1)'] }), dealt: false })
  const take = (bearer) => edit({ type: 'add-survival', bearer, card: VENDING_MACHINE })
  expect(broken()).toEqual(['Survival cards'])
  for (const bearer of [null, null, null, null, null, 1]) take(bearer)
  expect(broken()).toEqual([])
  for (const bearer of [1, null]) take(bearer)
  expect(broken()).toEqual(['My Stuff', 'Survival cards'])
})

test('numbers are never reused', () => {
  const { edit, saved } = building(survivors({ miniatures: 2 }, {}))
  edit({ type: 'remove-card', unitId: 'unit-0' })
  edit({ type: 'add-card', unitId: 'again', card: saved().units[0].card })
  expect(miniaturesOf(saved()).map(({ miniature }) => miniature.number)).toEqual([3, 4])
})

test('editing a card or its duplicate changes no game, past or running', () => {
  const team = survivors({ title: 'X', move: 4 })
  const fight = fightOf([team])
  fight.skip('count-up')
  fight.finish()
  fight.begin()
  const before = structuredClone(fight.campaign().matches)
  const { card } = team.units[0]
  const duplicate = CARD_KIND.duplicate(card, 'copy')
  duplicate.traits.push('Tough')
  const edit = { type: 'update-card', cardId: card.id, card: { ...card, move: 9 } }
  fight.editRoster({ type: 'edit-team', teamId: team.id, edit })
  expect(fight.campaign().roster.teams[team.id].team.units[0].card).toMatchObject({
    move: 9,
    traits: [],
  })
  expect(duplicate.move).toBe(4)
  expect(fight.campaign().matches).toEqual(before)
})

test('identical cards, teams and players keep distinct labels', () => {
  const twin = (id) => ({ ...teamOf('survivors', [{}, {}], id), name: 'Us' })
  const fight = fightOf([twin('a'), twin('b')])
  fight.harm(3, 'slain')
  const seen = profilesOf(fight.state()).map(
    (one) => `${one.side.player} ${one.name} ${one.fighter.health}`,
  )
  expect(seen).toEqual([
    'Sam #1 Card (Us) operative',
    'Sam #2 Card (Us) operative',
    'Sam (2) #1 Card (Us (2)) operative',
    'Sam (2) #2 Card (Us (2)) slain',
  ])
  fight.end()
  const campaign = fight.campaign()
  expect(projectZ.careers(campaign).map(({ title }) => title)).toEqual([
    'Us',
    'Us (2)',
    'The lately fallen',
  ])
  expect(projectZ.honours(campaign)).toMatchObject([{ names: ['#2 Card (Us (2))'] }])
  expect(likenessAt(campaign.roster, 'b', 2).team).toBe('Us (2)')
})

test('a changed card is offered with its difference', () => {
  const { edit, saved } = building(survivors({ title: 'Doc' }))
  const stock = { cards: [{ ...saved().units[0].card, miniatures: 2 }], weapons: [], survival: [] }
  const [offer] = offeredUpdates(saved(), stock)
  expect(offer.changes).toEqual([{ field: 'Miniatures', was: '1', now: '2' }])
  edit(offer.edit)
  expect(miniaturesOf(saved())).toHaveLength(2)
  expect(offeredUpdates(saved(), stock)).toEqual([])
})

test('a weapon of the user’s own is copied in and fielded', () => {
  const { edit, saved } = building(survivors({ shooting: 1 }))
  const weapon = { id: 'nails', name: 'Nail Gun', hands: 1, range: 3, dice: 4, traits: [] }
  edit({ type: 'arm', number: 1, slot: 0, weapon })
  expect(fightOf([saved()]).plan(attackWith('nails')).dice.total).toBe(5)
})

test('Markdown keeps names as text', () => {
  expect(teamMarkdown(survivors({ title: '<b>Bo</b> | *x*' }))).toContain(
    '\\<b\\>Bo\\</b\\> \\| \\*x\\*',
  )
})
