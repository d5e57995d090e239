import type { Driver } from '../../../core/tools'
import { sampleJourney } from '../data/sample'
import { blankStage } from '../data/stage'
import { readRating, WEAPONS, weaponsAt, type Range, type Weapon } from '../data/weapons'
import { fighterOf, stageOf, survivorOf } from '../match/lookups'
import { defaultDeclarations } from '../match/rules/fight/rounds'
import { stepOf } from '../match/rules/fight/steps'
import { isInFight, type InFight } from '../match/state'
import { blankSheet, HORDE } from '../roster/sheet'
import type { Infection } from '../types'

type Part = [name: string, fa: number, main: Weapon, goal: string, secret: string, concept: string]

// prettier-ignore
const CAST = {
  mara: ['Mara', 7, WEAPONS.submachineGun, 'Reach your daughter’s school.', 'You drove past it once already.', 'Taxi driver who knows every back street'],
  osei: ['Osei', 4, WEAPONS.pistol, 'Lose no more patients.', 'You were struck off last spring.', 'Doctor, past being shocked'],
  juno: ['Juno', 6, WEAPONS.huntingRifle, 'Get the dog out too.', 'The rifle’s owner was still alive.', 'Farmer in town for one day'],
  ines: ['Ines', 3, WEAPONS.pistol, 'Finish the map.', 'You left the stairwell door open.', 'Surveyor with a head for heights'],
  walt: ['Walt', 5, WEAPONS.shotgun, 'See the sea once more.', 'You cannot swim.', 'Retired sergeant with a bad knee'],
} satisfies Record<string, Part>

function enrol(
  driver: Driver<Infection>,
  playerId: string,
  [name, fa, main, goal, secret, concept]: Part,
): string {
  const blank = blankSheet(driver.newId(), driver.campaign().rulings)
  const weapons = [main, WEAPONS.melee].map((card) => ({ id: driver.newId(), card }))
  driver.editRoster({
    type: 'save',
    sheet: {
      ...blank,
      name,
      concept,
      fa,
      nfa: 10 - fa,
      weapons,
      playerId,
      mainWeaponId: weapons[0]?.id ?? null,
      goals: [{ id: 'goal', text: goal, status: 'open' }],
      secrets: [{ id: 'secret', text: secret, told: false }],
    },
  })
  return blank.id
}

function fightOn(driver: Driver<Infection>): InFight | null {
  const state = driver.state()
  return isInFight(state) ? state : null
}

const rollsOf = (actors: { id: string }[], dice: number[]) =>
  actors.map(({ id }, index) => ({ id, die: dice[index] ?? 10 }))

/** Starts the stage's Fight at Near, with no ambush. */
function openFight(driver: Driver<Infection>, tokens: number): void {
  const { specials, equipment } = stageOf(driver.state())
  driver.play({ type: 'start-fight', tokens, specials, equipment })
  const actors = [...driver.state().survivors, { id: HORDE }]
  driver.play({ type: 'advantage', rolls: rollsOf(actors, [9, 5, 2, 7, 3]) })
  driver.play({ type: 'set-range', range: 'near' })
}

function rollRound(driver: Driver<Infection>, dice: number[]): void {
  const state = fightOn(driver)
  if (!state) throw new Error('The demo’s Fight ended early')
  const declared = defaultDeclarations(state)
  const round = state.fight.round + 1
  driver.play({ type: 'round', round, declared, rolls: rollsOf(declared, dice) })
}

/** Everyone who succeeds attacks. Each kill die shows the attacker's d10, up to 6. */
function playRound(
  driver: Driver<Infection>,
  dice: number[],
  moves: Record<string, Range> = {},
): void {
  rollRound(driver, dice)
  for (let state = fightOn(driver); state; state = fightOn(driver)) {
    const step = stepOf(state, driver.rulings())
    if (!('go' in step)) return
    const { id, die } = step.go
    const { round } = state.fight
    if (step.type === 'infected') {
      driver.play({ type: 'infected-go', round, id, cancel: false })
      continue
    }
    const { range } = fighterOf(state.fight, id)
    const [weapon] = weaponsAt(survivorOf(state, id).weapons, range)
    const kills = readRating(weapon?.card[range] ?? '0').dice ? [Math.min(die ?? 1, 6)] : []
    const use = { type: 'attack', weaponId: weapon?.id ?? '', target: HORDE, dice: kills } as const
    driver.play({ type: 'go', round, who: id, moveTo: moves[id] ?? null, use })
  }
}

/** A finished first journey that cost a life, then the middle of the sample's first Fight. */
export function playDemo(driver: Driver<Infection>): void {
  const mara = enrol(driver, driver.addPlayer('Ann'), CAST.mara)
  const osei = enrol(driver, driver.addPlayer('Ben'), CAST.osei)
  const juno = enrol(driver, driver.addPlayer('Cat'), CAST.juno)
  const dan = driver.addPlayer('Dan')
  const ines = enrol(driver, dan, CAST.ines)
  const stages = ['School Gym', 'Ring Road Convoy'].map((name) => blankStage(driver.newId(), name))
  const survivorIds = [mara, osei, juno, ines]
  driver.start({ title: 'Out of the Estate', from: 'Flat 14', survivorIds, stages })
  openFight(driver, 6)
  playRound(driver, [6, 9, 5, 8, 2])
  playRound(driver, [9, 4, 8, 2, 7])
  playRound(driver, [5, 3, 8, 9, 9])
  driver.play({ type: 'arrive', stage: 0, onward: null })
  driver.play({ type: 'set-out', stage: 1 })
  openFight(driver, 9)
  playRound(driver, [7, 4, 6, 2, 3])
  playRound(driver, [4, 9, 5, 8, 2])
  playRound(driver, [9, 3, 8, 7, 1])
  playRound(driver, [6, 9, 5, 8])

  driver.play({ type: 'arrive', stage: 1, onward: null })
  driver.finish()

  const walt = enrol(driver, dan, CAST.walt)
  driver.start({ ...sampleJourney(driver.newId), survivorIds: [mara, osei, juno, walt] })
  driver.play({ type: 'test', who: mara, die: 8, nudge: null, to: null })
  driver.play({ type: 'find', who: osei, found: 'painkillers' })
  driver.play({ type: 'close-goal', who: juno, goalId: 'goal', status: 'achieved' })
  driver.play({ type: 'find', who: walt, found: { id: driver.newId(), name: 'Depot keys' } })
  const jot = {
    id: driver.newId(),
    text: 'Someone was watching from the bank’s roof.',
    forRecap: true,
  }
  driver.play({ type: 'jot', jot })
  driver.play({ type: 'end-evening', evening: 1 })
  driver.play({ type: 'begin-evening', evening: 2 })
  openFight(driver, 9)
  playRound(driver, [8, 4, 6, 5, 3, 9], { [juno]: 'far', [walt]: 'close' })
  rollRound(driver, [6, 9, 2, 5, 4, 8])
}
