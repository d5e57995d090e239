import type { HttpBindings } from '@hono/node-server'
import { Hono, type Context } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { getCookie, setCookie } from 'hono/cookie'
import { streamSSE } from 'hono/streaming'
import type { z } from 'zod'
import { playersOf, type Campaign } from '@shared/campaign/campaign'
import { actorOf, seatedPlayer } from '@shared/campaign/phone/permit'
import { isPrivatePhoto } from '@shared/campaign/reports/seen'
import { PHOTO_LIMITS, type PhotoReply } from '@shared/core/photo'
import { Join, Tap } from '@shared/protocol/phone'
import { readPhoto } from '../files/photos'
import type { Host } from '../host/host'
import type { TableFeed } from '../host/table-feed'
import { refusalOf } from '../host/taps'
import type { PageFile } from './page-files'
import { Rates } from './rates'
import type { Seat, Seats } from './seats'
import type { Streams } from './streams'

export const MAX_BYTES = 32_000
const COOKIE = 'seat'
const A_DAY = 24 * 60 * 60
const KEPT_FOR_A_DAY = `private, max-age=${A_DAY}`
const NOT_PLAYING = 'This phone is not playing. Join again.'

const HEADERS = {
  'Content-Security-Policy': [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    "img-src 'self' data:",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  'X-Content-Type-Options': 'nosniff',
  // With `no-referrer`, browsers would send `Origin: null`.
  'Referrer-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Cache-Control': 'no-store',
}

export interface Table {
  host: Host
  feed: TableFeed
  seats: Seats
  streams: Streams
  page: Map<string, PageFile>
  campaign(): Campaign
  /** Whether a `Host` header names this laptop. */
  isOurs(authority: string): boolean
}

type Env = { Bindings: HttpBindings; Variables: { seat: Seat | undefined } }

const refuse = (c: Context, status: 400 | 403 | 404 | 413 | 429, message: string) =>
  c.json({ ok: false, message }, status)

const giveSeat = (c: Context, token: string) =>
  setCookie(c, COOKIE, token, { httpOnly: true, sameSite: 'Strict', maxAge: A_DAY })

async function bodyOf<T>(c: Context, schema: z.ZodType<T>): Promise<T | undefined> {
  return schema.safeParse(await c.req.json().catch(() => null)).data
}

/** All that a phone can ask for. */
export function routesFor({ host, feed, seats, streams, page, campaign, isOurs }: Table) {
  const app = new Hono<Env>()
  const rates = new Rates()

  /** A seat may outlast its player, who can be removed at the laptop. */
  function playerAt(seat: Seat | undefined) {
    const player = seat?.isAdmitted && seatedPlayer(campaign(), seat.playerId)
    return player ? actorOf(player.id) : null
  }

  app.use(async (c, next) => {
    for (const [name, value] of Object.entries(HEADERS)) c.header(name, value)
    const seat = seats.find(getCookie(c, COOKIE))
    c.set('seat', seat)
    const sender = seat?.isAdmitted ? seat.id : c.env.incoming.socket.remoteAddress
    if (!rates.allows(sender ?? '')) return refuse(c, 429, 'That is too many taps at once.')
    const { host: authority = '', origin } = c.env.incoming.headers
    const isFromOurPage = origin ? origin === `http://${authority}` : c.req.method === 'GET'
    if (!isOurs(authority) || !isFromOurPage) return refuse(c, 403, 'Use the laptop’s own address.')
    return next()
  })
  app.use((c, next) => {
    const isPhoto = c.req.path === '/api/photo' && playerAt(c.var.seat)
    const maxSize = isPhoto ? PHOTO_LIMITS.storedBytes : MAX_BYTES
    return bodyLimit({ maxSize, onError: (c) => refuse(c, 413, 'That is too long.') })(c, next)
  })

  // A seat that is in use lasts another day.
  app.on(['GET', 'POST'], ['/api/view', '/api/tap'], (c, next) => {
    if (c.var.seat) giveSeat(c, getCookie(c, COOKIE) ?? '')
    return next()
  })

  app.get('/api/view', (c) => streamSSE(c, (out) => streams.serve(c.var.seat?.id ?? null, out)))

  app.post('/api/join', async (c) => {
    const join = await bodyOf(c, Join)
    const player = playersOf(campaign()).find(({ number }) => number === join?.player)
    if (!player && join?.player !== null) return refuse(c, 400, 'That player is not here.')
    if (c.var.seat) seats.remove(c.var.seat.id)
    const token = seats.ask(player?.id ?? null)
    if (!token) return refuse(c, 429, 'Too many phones are waiting. Ask at the laptop.')
    giveSeat(c, token)
    return c.json({ ok: true })
  })

  app.post('/api/leave', (c) => {
    if (c.var.seat) seats.remove(c.var.seat.id)
    return c.json({ ok: true })
  })

  // The seat is looked up again, since it may have been removed while the body came.
  const playerNow = (c: Context) => playerAt(seats.find(getCookie(c, COOKIE)))

  app.post('/api/tap', async (c) => {
    const tap = await bodyOf(c, Tap)
    const player = playerNow(c)
    if (!player) return refuse(c, 403, NOT_PLAYING)
    if (!tap) return refuse(c, 400, 'The laptop did not understand that. Load the page again.')
    return c.json(await host.tap(player, tap))
  })

  app.post('/api/photo', async (c) => {
    const jpeg = new Uint8Array(await c.req.arrayBuffer())
    const player = playerNow(c)
    if (!player) return refuse(c, 403, NOT_PLAYING)
    const { generation } = host.library.campaign
    const reply = await host.addPhoto(player, { which: 'campaign', generation, jpeg })
    return c.json<PhotoReply>(reply.ok ? reply : refusalOf(reply))
  })

  app.get('/photos/:name', (c) => {
    const { file } = host.library.campaign
    const { seat } = c.var
    const isHere = seat?.isAdmitted && (seat.playerId === null || playerAt(seat))
    const name = c.req.param('name')
    const isOnShow = name === feed.showing.handout?.photo
    const mayHave = isHere && (isOnShow || !isPrivatePhoto(campaign(), name))
    const jpeg = mayHave && readPhoto(file?.journal, name)
    if (!jpeg) return c.notFound()
    return c.body(jpeg, 200, { 'Content-Type': 'image/jpeg', 'Cache-Control': KEPT_FOR_A_DAY })
  })

  app.get('*', (c) => {
    const file = page.get(c.req.path)
    if (!file) return c.notFound()
    c.header('Content-Type', file.type)
    // Each file but the page itself is named after its contents.
    if (c.req.path !== '/') c.header('Cache-Control', KEPT_FOR_A_DAY)
    if (!c.req.header('Accept-Encoding')?.includes('gzip')) return c.body(file.plain)
    return c.body(file.zipped, 200, { 'Content-Encoding': 'gzip' })
  })
  app.notFound((c) => refuse(c, 404, 'There is nothing here.'))
  // A phone that walks out of range in the middle of a request is no fault of ours.
  app.onError((error, c) => {
    if (!c.env.incoming.destroyed) console.error(error)
    return refuse(c, 400, 'The laptop could not take that.')
  })
  return app
}
