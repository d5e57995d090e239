import type { Driver } from '../../../core/tools'
import { VENDING_MACHINE } from '../data/card'
import type { Faction } from '../data/factions'
import { sampleTeam } from '../data/sample-teams'
import type { Harm } from '../match/commands'
import { currentStep } from '../match/lookups'
import type { Killer } from '../match/state'
import { miniaturesOf } from '../roster/team'
import type { ProjectZ } from '../types'

function enlist(driver: Driver<ProjectZ>, player: string, faction: Faction, nicknames: string[]) {
  const team = sampleTeam(faction, driver.newId())
  for (const [index, { miniature }] of miniaturesOf(team).entries()) {
    miniature.nickname = nicknames[index] ?? ''
  }
  if (faction === 'survivors') team.survival.push(VENDING_MACHINE)
  driver.editRoster({ type: 'add-team', team, playerId: driver.addPlayer(player) })
  return team
}

/** Ten a side in Hold Out. Fighters 0 to 9 are Ann's, and 10 to 19 Bo's while nobody is missing. */
export function playDemo(driver: Driver<ProjectZ>): void {
  const watch = enlist(driver, 'Ann', 'survivors', ['Mrs Okafor', 'Dev'])
  const saints = enlist(driver, 'Bo', 'motorcycle-gang', ['Deacon', 'Spanner'])
  const seats = [watch, saints].map(({ id, units }, zone) => ({
    teamId: id,
    zone,
    survival: null,
    unitIds: units.slice(0, 3).map((unit) => unit.id),
  }))
  const next = () => driver.play({ type: 'next', ...currentStep(driver.state()) })
  const take = (fighter: number, marker: number) =>
    driver.play({ type: 'pick-up', fighter, marker })
  const harm = (fighter: number, result: Harm, by: Killer) =>
    driver.play({ type: 'harm', fighter, result, by, from: 'melee' })
  const attack = (attacker: number, arm: string, fighter: number | null, result: Harm) =>
    driver.play({
      type: 'attack',
      attacker,
      arm,
      targets: [{ fighter, result }],
      distance: null,
      engaging: false,
      rolled: null,
    })
  const begin = (side: number) =>
    driver.play({ type: 'initiative', turn: driver.state().turn, side, hits: null })
  const turn = (side: number, ...actions: (() => unknown)[]) => {
    begin(side)
    for (const act of actions) act()
    driver.play({ type: 'skip', ...currentStep(driver.state()), to: 'upkeep' })
    next()
  }
  const roll = (teamId: string, ...rolls: [number: number, roll: number][]) =>
    driver.amend({
      type: 'roll-fates',
      teamId,
      rolls: rolls.map(([number, roll]) => ({ number, roll })),
    })

  driver.start(
    { scenario: 'dancing-in-the-streets', layout: null, seats },
    { 'slain-return': 'hold-out' },
  )
  turn(0, () => attack(8, 'melee-chainsaw', null, 'slain'))
  turn(1, () => [take(1, 3), take(11, 4)])
  turn(0, () => [take(2, 0), harm(18, 'slain', 'zombies'), harm(19, 'slain', 'zombies')])
  turn(1, () => [attack(10, 'sawn-shotgun-one-hand', 3, 'slain'), take(10, 1)])
  turn(0, () => [attack(0, 'melee-riot-club', 11, 'slain'), take(4, 2)])
  turn(0, () => take(0, 4))
  driver.note('Spanner went down one move from home, and Mrs Okafor walked off with his bag.')
  driver.finish()

  roll(watch.id, [4, 1])
  roll(saints.id, [2, 3], [9, 2], [10, 6])
  for (const entry of [
    { type: 'recruit', teamId: watch.id, number: 4 },
    { type: 'advance', teamId: watch.id, number: 1, advance: 'melee' },
    { type: 'advance', teamId: saints.id, number: 1, advance: 'Hunter' },
  ] as const) {
    driver.editRoster({ type: 'enter', entry: { ...entry, id: driver.newId() } })
  }

  driver.start({ scenario: 'parking-lot', layout: null, seats })
  driver.play({ type: 'value-marker', marker: 0, value: 3 })
  turn(1, () => take(12, 4))
  turn(0, () => [take(1, 1), take(0, 0), harm(17, 'slain', 'zombies'), harm(10, 'shocked', 0)])
  begin(1)
  driver.play({ type: 'move', fighter: 11, how: 'move' })
  next()
  driver.play({ type: 'spend-grit', side: 0, use: 're-roll' })
  attack(11, 'uzi', 3, 'shocked')
}
