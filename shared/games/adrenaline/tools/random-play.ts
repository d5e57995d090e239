import { pick, rollDie, type Random } from '../../../core/dice'
import { preview } from '../../../core/preview'
import type { Driver } from '../../../core/tools'
import { CUBE_TILES, POWERUP_TILES } from '../data/tiles'
import { Cube, WeaponId } from '../data/weapons'
import type { Command, CommandOf } from '../match/commands'
import { activeSeat, effectsOf, opponentsOf } from '../match/lookups'
import { weaponOffers } from '../match/offers/gear'
import { shotOffers, startAiming, withEffect } from '../match/offers/shot'
import { endingOffer, reloadOffers } from '../match/offers/turn'
import { play } from '../match/play'
import { setupOf, type Options } from '../match/start'
import type { Arena } from '../match/state'
import { deal, type DealtCard } from '../roster/character-draft'
import { lineUp, playingOrder } from '../roster/line-up'
import type { Adrenaline } from '../types'
import { randomCorrection } from './random-corrections'

/** Starts the league's next match, with these characters or with a random deal. */
export function startNext(
  driver: Driver<Adrenaline>,
  options: Options,
  chosen?: DealtCard[],
): void {
  const league = driver.campaign()
  const playerIds = playingOrder(league, lineUp(league), null).map(({ id }) => id)
  const cards = chosen ?? deal(playerIds.length, options.dlc, driver.random)
  driver.start(setupOf(options, playerIds, cards))
}

/** Picks a weapon and an effect, and taps boards until the shot is fully aimed or, by chance, sooner. */
export function randomShot(state: Arena, random: Random): CommandOf<'shot'> {
  const known = weaponOffers(state).map(({ id }) => id)
  const weapon = pick(known.length > (state.tracksGear ? 0 : 3) ? known : WeaponId.options, random)
  const all = effectsOf(state, activeSeat(state), weapon)
  const aiming = all.reduce(
    (chosen, effect) => (random() < 0.35 ? withEffect(all, chosen, effect) : chosen),
    startAiming(weapon),
  )
  for (;;) {
    const { open, isAimed, command } = shotOffers(state, aiming)
    if (!open || (isAimed && random() < 0.6)) return command
    aiming.taps.push(open.isSkippable && random() < 0.4 ? 'next' : pick(open.candidates, random))
  }
}

function randomCommand(state: Arena, random: Random): Command {
  const seat = activeSeat(state)
  const other = () => pick(opponentsOf(state, seat), random)
  const colour = pick(Cube.options, random)
  const weapon = pick(
    [...(state.gear[seat]?.weapons.map(({ id }) => id) ?? []), 'own' as const],
    random,
  )
  const shot = {
    targets: random() < 0.2 ? [other(), other()] : [other()],
    damage: rollDie(3, random),
    marks: pick([0, 0, 1, 2], random),
  }
  if (random() < 0.15) return randomShot(state, random)
  const tile = pick([...CUBE_TILES, ...POWERUP_TILES], random)
  const commands: [weight: number, Command][] = [
    [20, (reloadOffers(state)[0] ?? endingOffer(state, 'End turn')).command],
    [8, { type: 'scope', seat: other() }],
    [8, { type: 'tagback', seat: other() }],
    [10, { type: 'tile', cubes: tile, powerup: tile.length < 3 ? colour : null }],
    [6, { type: 'attack', attacker: seat, ...shot }],
    [
      1,
      {
        type: 'attack',
        attacker: other(),
        targets: [seat],
        damage: rollDie(2, random) - 1,
        marks: 1,
      },
    ],
    [1, { type: 'late-attack', ...shot }],
    [5, { type: 'rush', purpose: pick(['actions', 'weapon'] as const, random) }],
    [4, { type: 'token', owner: seat, target: other(), by: pick([1, 1, -1] as const, random) }],
    [6, { type: 'cube', seat, colour, by: 1 }],
    [8, { type: 'powerup', seat, colour, by: pick([1, -1] as const, random) }],
    [
      6,
      {
        type: 'grab',
        seat,
        weapon: pick(WeaponId.options, random),
        drop: null,
        powerupsFirst: false,
      },
    ],
    [4, { type: 'fire', seat, weapon }],
    [6, { type: 'reload', seat, weapon, powerupsFirst: false }],
  ]
  return pick(
    commands.flatMap(([weight, command]) => Array<Command>(weight).fill(command)),
    random,
  )
}

/** Plays random legal commands, some of them `corrections`, to the end or until `isEnough`. */
export function playOn(
  driver: Driver<Adrenaline>,
  isEnough: (state: Arena) => boolean = () => false,
  corrections?: typeof randomCorrection,
): void {
  const context = { rulings: driver.rulings(), override: false }
  while (!driver.state().table.isOver && !isEnough(driver.state())) {
    const choose = corrections && driver.random() < 0.08 ? corrections : randomCommand
    const command = choose(driver.state(), driver.random)
    if (preview<Adrenaline>({ play }, driver.state(), command, context).outcome.ok)
      driver.play(command)
  }
}

export function playAtRandom(driver: Driver<Adrenaline>): void {
  if (!driver.campaign().players.length) {
    for (let seat = 1; seat <= 6; seat++) driver.addPlayer(`Player ${seat}`)
  }
  const ending = driver.random() < 0.8 ? 'frenzy' : 'sudden-death'
  startNext(driver, {
    dlc: true,
    skulls: 8,
    ending,
    tracking: 'hits',
    tracksGear: driver.random() < 0.5,
  })
  playOn(driver, undefined, randomCorrection)
  driver.finish()
}
