import type { Driver } from '../../core/game'
import { defaultDeclarations } from './fight/rounds'
import { stageOf } from './lookups'
import { musterParty, playToTheEnd } from './random-play'
import { sampleJourney } from './sample'
import { blankSheet, HORDE } from './sheet'
import { blankStage } from './stage'
import type { Infection } from './types'
import { WEAPONS, type Weapon } from './weapons'

const CAST: [string, number, Weapon, string, string][] = [
  ['Mara', 7, WEAPONS.submachineGun, 'Reach your daughter’s school.', 'You drove past the school.'],
  ['Osei', 4, WEAPONS.pistol, 'Lose no more patients.', 'You were struck off last spring.'],
  ['Juno', 6, WEAPONS.huntingRifle, 'Get the dog out too.', 'The rifle’s owner was still alive.'],
  ['Walt', 5, WEAPONS.shotgun, 'See the sea once more.', 'You cannot swim.'],
]

/** A finished first journey, then new Survivors in the middle of the sample's first Fight. */
export function playDemo(driver: Driver<Infection>): void {
  driver.start({
    title: 'Out of the Estate (sample)',
    from: 'Flat 14',
    survivorIds: musterParty(driver),
    stages: [
      blankStage(driver.newId(), 'The school gym'),
      blankStage(driver.newId(), 'The airfield'),
    ],
  })
  playToTheEnd(driver)

  const { players, rulings } = driver.campaign()
  const ids = CAST.map(([name, fa, card, goal, secret], index) => {
    const blank = blankSheet(driver.newId(), rulings)
    const weapons = [card, WEAPONS.melee].map((one) => ({ id: driver.newId(), card: one }))
    driver.editRoster({
      type: 'save',
      sheet: {
        ...{ ...blank, name, fa, nfa: 10 - fa, weapons, playerId: players[index]?.id ?? null },
        mainWeaponId: weapons[0]?.id ?? null,
        goals: [{ id: 'goal', text: goal, status: 'open' }],
        secrets: [{ id: 'secret', text: secret, told: false }],
      },
    })
    return blank.id
  })
  const [mara = '', osei = '', juno = ''] = ids
  const rolls = (actors: string[], dice: number[]) =>
    actors.map((id, index) => ({ id, die: dice[index] ?? 10 }))
  const rollRound = (round: number, dice: number[]) => {
    const state = driver.state()
    if (!state.fight) throw new Error('The demo’s Fight ended early')
    const declared = defaultDeclarations({ state, rulings, fight: state.fight })
    driver.play({
      type: 'round',
      round,
      declared,
      rolls: rolls(
        declared.map(({ id }) => id),
        dice,
      ),
    })
  }

  driver.start({ ...sampleJourney(driver.newId), survivorIds: ids })
  const { specials, equipment } = stageOf(driver.state())
  driver.play({ type: 'test', who: mara, die: 8, nudge: null, to: null })
  driver.play({ type: 'find', who: osei, found: 'painkillers' })
  driver.play({ type: 'close-goal', who: juno, goalId: 'goal', status: 'achieved' })
  driver.play({ type: 'start-fight', tokens: 7, specials, equipment })
  driver.play({ type: 'advantage', rolls: rolls([...ids, HORDE], [9, 5, 2, 7, 3]) })
  driver.play({ type: 'set-range', range: 'near' })
  rollRound(1, [8, 4, 6, 5, 3, 9])
  const attacks = [
    [2, 'far', []],
    [3, 'close', []],
    [1, null, [4]],
  ] as const
  for (const [index, moveTo, dice] of attacks) {
    const survivor = driver.state().survivors[index]
    const use = { weaponId: survivor?.mainWeaponId ?? '', target: HORDE, dice: [...dice] }
    driver.play({
      type: 'go',
      round: 1,
      who: survivor?.id ?? '',
      moveTo,
      use: { type: 'attack', ...use },
    })
  }
  rollRound(2, [6, 9, 2, 5, 4, 8])
}
