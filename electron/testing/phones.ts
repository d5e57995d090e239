import fs from 'node:fs'
import http from 'node:http'
import path from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { matchOf } from '@shared/campaign/campaign'
import { gameOf } from '@shared/games/list'
import { textOf } from '@shared/journal/testing/toy'
import { Settings } from '../files/settings'
import { Host } from '../host/host'
import { TableFeed } from '../host/table-feed'
import { Phones } from '../phones/phones'
import { scratch } from './saves'

export function savedAs(journal, name = 'Tuesday') {
  const file = path.join(scratch(), `${name}.safehouse`)
  fs.writeFileSync(file, textOf(journal))
  return file
}

/** Main without its windows, with this campaign open. It listens on loopback alone. */
export async function laptopWith(
  file,
  { profile = scratch(), address = '127.0.0.1:0', findNetworks = undefined } = {},
) {
  const pageFolder = path.join(profile, 'page')
  fs.mkdirSync(pageFolder, { recursive: true })
  fs.writeFileSync(path.join(pageFolder, 'phone.html'), '<p>The page')
  const settings = new Settings(path.join(profile, 'settings.json'))
  const host = new Host(settings, path.dirname(file))
  const feed = new TableFeed(host)
  const env = { SAFEHOUSE_PHONES_ADDRESS: address }
  const phones = new Phones({ host, feed, settings, pageFolder, env, findNetworks }, () => {})
  const quit = () => [phones.stop(), host.close()]
  onTestFinished(() => void quit())
  const open = (one) => host.inTurn((library) => library.openCampaign(one))
  await open(file)
  const journal = () => host.library.campaign.file.journal
  const laptop = {
    host,
    phones,
    feed,
    profile,
    open,
    quit,
    journal,
    dispatch: (command) =>
      host.dispatch('laptop', {
        which: 'campaign',
        generation: host.library.campaign.generation,
        command,
      }),
    /** The view that a phone with a live link would make this command on. */
    seenNow(command) {
      const { state, lastSeq } = journal()
      const match = matchOf(state, command?.matchId)
      const step = match?.state ? gameOf(state).phone.stepOf(match.state) : null
      return { seq: lastSeq, step, follows: [] }
    },
    stranger: () => phoneAt(phones.status.open.invitation.url, laptop.seenNow),
    /** A phone that has asked to join as this player, or with null to watch. */
    async asking(playerId) {
      const phone = laptop.stranger()
      const player = journal().state.players[playerId]?.number ?? null
      expect((await phone.post('/api/join', { player })).status).toBe(200)
      return Object.assign(phone, { seatId: phones.status.seats.at(-1).id })
    },
    async seated(playerId) {
      const phone = await laptop.asking(playerId)
      phones.seats.admit(phone.seatId)
      return phone
    },
  }
  return laptop
}

let taps = 0

/** What the phone page does, over real HTTP. */
export function phoneAt(url, seenNow) {
  const { hostname, port } = new URL(url)
  const phone = {
    cookie: '',
    open: (route, { method = 'GET', headers = {}, body = undefined } = {}) =>
      new Promise((resolve, reject) => {
        const all = { cookie: phone.cookie, ...(method === 'POST' && { origin: url }), ...headers }
        const sent = Object.fromEntries(Object.entries(all).filter(([, value]) => value))
        const options = { hostname, port, path: route, method, headers: sent, agent: false }
        http.request(options, resolve).on('error', reject).end(body)
      }),
    async request(route, options) {
      const response = await phone.open(route, options)
      phone.cookie = response.headers['set-cookie']?.[0].split(';')[0] ?? phone.cookie
      const text = (await response.setEncoding('utf8').toArray()).join('')
      return { status: response.statusCode, headers: response.headers, text }
    },
    post: (route, body, headers = {}) =>
      phone.request(route, { method: 'POST', headers, body: JSON.stringify(body) }),
    async tap(action, { id = `tap-number-${++taps}`, isWithdrawn = false } = {}) {
      return JSON.parse((await phone.post('/api/tap', { id, action, isWithdrawn })).text)
    },
    do: (command, { seen = seenNow(command), ...options } = {}) =>
      phone.tap({ type: 'do', command, seen }, options),
    /** Opens the stream, and gives a way to ask for its latest view. */
    async follow() {
      const response = await phone.open('/api/view')
      let text = ''
      response
        .setEncoding('utf8')
        .on('data', (more) => (text += more))
        .on('error', () => {})
      onTestFinished(() => void response.destroy())
      const latest = () => JSON.parse(text.match(/(?<=^data: )\{.*(?=\n)/gm)?.at(-1) ?? 'null')
      await expect.poll(latest).not.toBeNull()
      return Object.assign(latest, { all: () => text })
    },
  }
  return phone
}
