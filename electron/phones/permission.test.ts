import { crc32 } from 'node:zlib'
import { expect, test } from 'vitest'
import { playersOf } from '@shared/campaign/campaign'
import { commandSchemaOf } from '@shared/campaign/commands'
import { actorOf, whyNotPermit } from '@shared/campaign/phone/permit'
import { oneOfEach, phoneFactsOf, watchRandomPlay } from '@shared/campaign/testing/phones'
import { NOW } from '@shared/campaign/testing/table'
import { GAMES } from '@shared/games/list'
import { Journal } from '@shared/journal/journal'
import { laptopWith, savedAs } from '../testing/phones'

/** Every type of command, each aimed at one player's side. */
function commandsFor(game, table, { fields, playerId }) {
  const matchId = table.matchId()
  const logged = table.journal.contents.lines.slice(1).map((line) => JSON.parse(line).command)
  const schema = commandSchemaOf(game)
  const campaigns = oneOfEach(schema, { matchId, id: playerId }).filter(
    (one) => one && !['play', 'roster'].includes(one.type),
  )
  return [
    ...oneOfEach(game.schemas.command, fields).map((command) => ({
      type: 'play',
      matchId,
      command,
      override: false,
    })),
    ...oneOfEach(game.schemas.rosterCommand, fields).map((command) => ({
      type: 'roster',
      command,
    })),
    ...campaigns.map((least) => logged.find((one) => one?.type === least.type) ?? least),
  ]
}

const nameOf = ({ type, command }) => (command ? `${type} ${command.type}` : type)

/** A moment of random play at which all that the game allows is open to one player. */
async function richestMoment(game) {
  const facts = await phoneFactsOf(game)
  const allowed = [
    'set-player-photo',
    'redraw',
    ...facts.ALLOWED.map((type) => `play ${type}`),
    ...facts.ALLOWED_EDITS.map((type) => `roster ${type}`),
  ]
  let moment
  let last = ''
  for (let seed = 1; !moment && seed < 9; seed++) {
    watchRandomPlay(game, seed, 1, (table, next) => {
      if (
        moment ||
        !next ||
        next.command.type === last ||
        playersOf(table.journal.state).length < 2
      )
        return
      last = next.command.type
      const state = JSON.parse(JSON.stringify(table.journal.state))
      facts.equip?.(state.matches[table.matchId()].state)
      const owner = facts.ownerIn(table.state())
      const commands = commandsFor(game, table, owner)
      const isOpen = (command) => !whyNotPermit(state, actorOf(owner.playerId), command)
      if (!commands.filter((one) => allowed.includes(nameOf(one))).every(isOpen)) return
      const journal = Journal.begin(table.journal.kind, state, NOW, crc32)
      moment = { journal, commands, allowed, ...owner, open: commands.filter(isOpen) }
    })
  }
  return moment
}

test.each(GAMES)(
  '$name: a phone may do what the manual’s table says, and nothing else',
  async (game) => {
    const { journal, commands, allowed, open, playerId } = await richestMoment(game)
    expect(open.map(nameOf).toSorted()).toEqual(allowed.toSorted())
    // A command that is refused for its shape would show nothing.
    const misshapen = commands.filter((one) => !commandSchemaOf(game).safeParse(one).success)
    expect(misshapen.map(nameOf)).toEqual(game.ledger?.afterGame ? [] : ['amend'])

    const laptop = await laptopWith(savedAs(journal))
    await laptop.phones.open(null)
    const rival = playersOf(journal.state).find(({ id }) => id !== playerId)
    const removed = await laptop.seated(playerId)
    laptop.phones.seats.remove(removed.seatId)
    const outsiders = [
      await laptop.seated(null),
      removed,
      await laptop.asking(playerId),
      laptop.stranger(),
    ]
    const other = await laptop.seated(rival.id)
    const own = await laptop.seated(playerId)
    const lines = laptop.journal().lastSeq

    const { ALLOWED_TO_RIVALS = [] } = await phoneFactsOf(game)
    const NOT_PERMITTED = /only at the laptop|not yours to do/
    for (const command of commands) {
      if (!ALLOWED_TO_RIVALS.some((type) => nameOf(command) === `play ${type}`))
        expect((await other.do(command)).message, nameOf(command)).toMatch(NOT_PERMITTED)
      for (const phone of outsiders)
        expect((await phone.do(command)).message).toContain('not playing')
      const forbidden = open.includes(command)
        ? command.type === 'play' && { ...command, override: true }
        : command
      if (forbidden)
        expect((await own.do(forbidden)).message, nameOf(command)).toMatch(NOT_PERMITTED)
    }
    expect(laptop.journal().lastSeq).toBe(lines)
  },
  60_000,
)
