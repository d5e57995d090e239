import { createHash, randomBytes, randomInt, randomUUID } from 'node:crypto'
import type { Evening } from '../files/settings'

export type Seat = Evening['seats'][number] & { isAdmitted: boolean; code: number }

export const MAX_WAITING = 30
const MAX_SEATS = 100

const hashOf = (token: string) => createHash('sha256').update(token).digest('hex')

/** Which phone is whose. A token opens nothing until the laptop has admitted its seat. */
export class Seats {
  all: Seat[] = []

  constructor(private readonly onChange: () => void) {}

  restore(kept: Evening['seats']): void {
    this.all = kept.map((seat) => ({ ...seat, isAdmitted: true, code: 0 }))
  }

  get kept(): Evening['seats'] {
    return this.all
      .filter(({ isAdmitted }) => isAdmitted)
      .map(({ id, hash, playerId }) => ({ id, hash, playerId }))
  }

  find(token: string | undefined): Seat | undefined {
    const hash = token && hashOf(token)
    return this.all.find((seat) => seat.hash === hash)
  }

  /** Gives the new seat's token, or null if too many are here or waiting. */
  ask(playerId: string | null): string | null {
    const waiting = this.all.filter(({ isAdmitted }) => !isAdmitted)
    if (waiting.length >= MAX_WAITING || this.all.length >= MAX_SEATS) return null
    const token = randomBytes(24).toString('base64url')
    let code: number
    do code = randomInt(100, 1000)
    while (waiting.some((seat) => seat.code === code))
    const seat = { id: randomUUID(), hash: hashOf(token), playerId, isAdmitted: false, code }
    this.set([...this.all, seat])
    return token
  }

  admit(id: string): void {
    this.set(this.all.map((seat) => (seat.id === id ? { ...seat, isAdmitted: true } : seat)))
  }

  /** With no id, all of them. */
  remove(id: string | null): void {
    this.set(this.all.filter((seat) => id !== null && seat.id !== id))
  }

  private set(seats: Seat[]): void {
    this.all = seats
    this.onChange()
  }
}
