import { once } from 'node:events'
import fs from 'node:fs'
import net from 'node:net'
import { newTable } from '../../shared/campaign/testing/table'
import { seeded } from '../../shared/core/dice'
import { projectZ } from '../../shared/games/project-z/game'
import { arrange } from '../project-z/busiest'
import { expect, openPlayed, test } from '../support/phone'

const CUTS = 210
const KILLS = 4
const GRIT = 999

/** Stands between the phones and the laptop, and loses taps on the way there or on the way back. */
async function badLink(port: number) {
  const random = seeded(1)
  const sockets = new Set<net.Socket>()
  const link = {
    cuts: 0,
    isBad: false,
    port: 0,
    onLostReply() {},
    close: () => void server.close(),
  }
  const server = net.createServer((phone) => {
    const laptop = net.connect(port, '127.0.0.1')
    for (const socket of [phone, laptop]) {
      sockets.add(socket)
      socket.on('error', () => {})
      socket.on('close', () => [sockets.delete(socket), phone.destroy(), laptop.destroy()])
    }
    function cut() {
      link.cuts++
      for (const socket of random() < 0.1 ? sockets : [phone]) socket.destroy()
    }
    let losesReply = false
    phone.on('data', (bytes) => {
      const luck = link.isBad && bytes.includes('POST /api/tap') ? random() : 1
      if (luck < 0.25) return cut()
      losesReply ||= luck < 0.6
      laptop.write(bytes)
    })
    laptop.on('data', (bytes) => (losesReply ? [cut(), link.onLostReply()] : phone.write(bytes)))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  link.port = server.address().port
  return link
}

test('through cuts and kills, each tap that is shown as saved is in the file once', async ({
  app,
  table,
}) => {
  const played = newTable(projectZ)
  arrange(played)
  const sides = [0, 1, 2, 3]
  for (const side of sides) played.play({ type: 'correct-side', side, changes: { grit: GRIT } })
  const file = await openPlayed(app, played.journal)
  await table.letPhonesJoin()
  const link = await badLink(Number(new URL(table.url).port))
  const phones = []
  for (const side of sides) phones.push(await table.join(`Seat ${side + 1}`, link.port))
  link.isBad = true

  let kills = 0
  async function killNowAndThen() {
    for (; kills < KILLS; kills++) {
      await expect
        .poll(() => link.cuts, { timeout: 120_000 })
        .toBeGreaterThan((kills * CUTS) / KILLS)
      // The tap is then in the file, and its phone does not know.
      await new Promise((lost) => (link.onLostReply = lost))
      await app.kill()
      await app.launch(file)
    }
  }

  async function keepTapping(phone) {
    let saved = 0
    while (link.cuts < CUTS || kills < KILLS) {
      await expect(phone.link()).toHaveText('Connected', { timeout: 60_000 })
      await phone.button('Spend 1').click()
      await expect(phone.lastTap()).not.toContainText('Sending', { timeout: 60_000 })
      if (/^Saved/.test(await phone.lastTap().innerText())) saved++
    }
    return saved
  }

  const [, ...shown] = await Promise.all([killNowAndThen(), ...phones.map(keepTapping)])
  const lines = fs
    .readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  const taps = lines.filter(({ tap }) => tap)
  expect(new Set(taps.map(({ tap }) => tap)).size).toBe(taps.length)
  expect(
    sides.map((side) => taps.filter(({ command }) => command.command.side === side).length),
  ).toEqual(shown)
  for (const [side, phone] of phones.entries()) {
    expect(shown[side]).toBeGreaterThan(10)
    const left = `${GRIT - shown[side]} Grit`
    await expect(phone.page.getByRole('main')).toHaveAttribute('data-seq', String(lines.at(-1).seq))
    // A rival's Grit is on the page too, and may be the same.
    await expect(phone.page.locator('p.grit')).toHaveText(left)
    await expect(app.page.getByRole('button', { name: left }).first()).toBeVisible()
  }
  console.log(`${link.cuts} cuts, ${kills} kills, ${taps.length} taps`)
  link.close()
})
