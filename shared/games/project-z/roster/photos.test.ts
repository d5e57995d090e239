import { expect, test } from 'vitest'
import { projectZ } from '../game'
import { fightOf, gang, survivors } from '../testing/fights'
import { copyTeam, miniaturesOf } from './team'

const PHOTO = 'a'.repeat(64)
const editOf = (edit, teamId = 'survivors') => ({ type: 'edit-team', teamId, edit })
const giving = (photo, teamId?) => editOf({ type: 'set-photo', number: 1, photo }, teamId)
const photosOf = (team) => miniaturesOf(team).map(({ miniature }) => miniature.photo)
const newFight = (rulings = {}) => fightOf([survivors({}, {}), gang({})], { rulings })

test('a photo that is given or removed in a game shows in that game', () => {
  const fight = newFight()
  const shown = () => {
    const { state, rulings } = fight.campaign().matches[0]
    return projectZ.publicView(state, rulings).sides[0].fighters[0].photo
  }
  fight.editRoster(giving(PHOTO))
  expect(shown()).toBe(PHOTO)
  expect(projectZ.entrants(fight.campaign())[0].characters[0].photo).toBe(PHOTO)
  fight.harm(0, 'shocked')
  fight.editRoster(giving(null))
  expect(shown()).toBeUndefined()
})

test('a photo is of the model, so a copy, a recruit and a next season all have it', () => {
  const fight = newFight({ 'slain-return': 'hold-out' })
  fight.editRoster(giving(PHOTO))
  fight.harm(0, 'slain', 'zombies')
  fight.end()
  fight.roll(1, 1)
  const next = projectZ.nextSeason(fight.campaign().roster)
  expect(photosOf(next.teams.survivors.team)).toEqual([PHOTO, undefined])
  expect(photosOf(copyTeam(fight.team().team, 'copy'))).toEqual([PHOTO, undefined])
  fight.enter({ type: 'supplies', by: 4 })
  fight.enter({ type: 'recruit', number: 1 })
  expect(fight.miniature(3)).toMatchObject({ replaces: 1, photo: PHOTO })
})

test('a phone may change its own miniatures’ photos, and nothing else of a team', () => {
  const fight = newFight()
  const commands = [
    giving(PHOTO),
    giving(PHOTO, 'motorcycle-gang'),
    giving(PHOTO, 'missing'),
    editOf({ type: 'describe-miniature', number: 1, changes: { nickname: 'Dev' } }),
    { type: 'remove-team', teamId: 'survivors' },
  ]
  const isPermitted = (command) =>
    projectZ.phone.permitsEdit(fight.campaign().roster, command, fight.team().playerId)
  expect(commands.filter(isPermitted)).toEqual([giving(PHOTO)])
})
