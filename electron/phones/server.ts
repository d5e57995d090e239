import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo, Socket } from 'node:net'
import { getRequestListener } from '@hono/node-server'
import { renderSVG } from 'uqr'
import type { CampaignJournal } from '@shared/campaign/driver'
import { byId } from '@shared/core/by-id'
import type { Invitation } from '@shared/protocol/ipc'
import type { Host } from '../host/host'
import type { TableFeed } from '../host/table-feed'
import { readPage } from './page-files'
import { routesFor } from './routes'
import type { Seats } from './seats'
import { Streams } from './streams'
import { viewFor } from './views'

const MAX_CONNECTIONS = 600
const MAX_FROM_ONE_ADDRESS = 200
const REQUEST_WITHIN_MS = 15_000

export interface Wanted {
  address: string
  port: number
  /** What the QR code calls the laptop, if not by its address. */
  name: string | undefined
}

export interface Parts {
  host: Host
  feed: TableFeed
  seats: Seats
  pageFolder: string
  journal(): CampaignJournal
  onPresence(): void
}

export interface Listening {
  address: string
  port: number
  invitation: Invitation
  streams: Streams
  close(farewell?: string): void
}

function invitationTo(url: string): Invitation {
  const svg = renderSVG(url, { ecc: 'M', border: 3 })
  return { url, picture: `data:image/svg+xml,${encodeURIComponent(svg)}` }
}

/** Leaves connections for the others, however many one device opens. */
function limitEachAddress(): (socket: Socket) => void {
  const open = new Set<Socket>()
  return (socket) => {
    const same = [...open].filter((one) => one.remoteAddress === socket.remoteAddress)
    if (same.length >= MAX_FROM_ONE_ADDRESS) return void socket.destroy()
    open.add(socket)
    socket.once('close', () => open.delete(socket))
  }
}

/** Listens on that one address. It throws as `listen` does. */
export async function listen({ address, port, name }: Wanted, parts: Parts): Promise<Listening> {
  const { host, feed, seats, journal, onPresence } = parts
  const streams = new Streams({
    seatOf: (id) => byId(seats.all, id),
    viewOf: (seat) => viewFor(journal(), feed, seat),
    onPresence,
  })
  let authorities: string[] = []
  const app = routesFor({
    host,
    feed,
    seats,
    streams,
    page: await readPage(parts.pageFolder),
    campaign: () => journal().state,
    isOurs: (authority) => authorities.includes(authority),
  })
  const server = createServer(
    {
      headersTimeout: REQUEST_WITHIN_MS,
      requestTimeout: REQUEST_WITHIN_MS,
      connectionsCheckingInterval: REQUEST_WITHIN_MS,
    },
    getRequestListener(app.fetch, { overrideGlobalObjects: false }),
  )
  server.maxConnections = MAX_CONNECTIONS
  server.on('connection', limitEachAddress())
  await once(server.listen(port, address), 'listening')
  server.on('error', (error) => console.error(error))
  const bound = (server.address() as AddressInfo).port
  authorities = [name ?? address, address].map((one) => `${one}:${bound}`)
  return {
    address,
    port: bound,
    invitation: invitationTo(`http://${authorities[0]}`),
    streams,
    close(farewell) {
      authorities = []
      server.close()
      void streams.close(farewell).then(() => server.closeAllConnections())
    },
  }
}
