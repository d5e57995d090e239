import { total } from '../../core/total'

// A league as an organiser would keep it on paper, which shares no code with the campaign. A round
// is a list of lines: `{ players, fixtureId, settlement, game }`. A game is
// `{ matchId, date, players, scores, slain, isStruck }`, with its scores in its players' order.

const isOpen = (line) => line.fixtureId && !line.game && !line.settlement
const isSeated = (round, id) => round.lines.some(({ players }) => players.includes(id))
const areSame = (some, others) =>
  some.length === others.length && some.every((id) => others.includes(id))

export class PaperLeague {
  players = []
  dropped = []
  rounds = []
  bonuses = []
  /** The games, and the miniatures that were brought back by hand, in the order that counts. */
  history = []
  /** The players of each abandoned game. */
  abandoned = []
  /** By team id. */
  owners = {}

  constructor(readonly isPaired) {}

  active = () => this.players.filter((id) => !this.dropped.includes(id))
  lines = () => this.rounds.flatMap((round) => round.lines)
  openLines = () => this.lines().filter(isOpen)
  playedLines = () => this.lines().filter(({ game }) => game)
  byeIn = (round) => (isSeated(round, round.byeId) ? null : (round.byeId ?? null))

  /** Rounds keep their order. Nights go by date, and an empty one is no night. */
  inOrder() {
    if (this.isPaired) return this.rounds
    const nights = this.rounds.filter(({ lines }) => lines.length)
    return nights.sort((a, b) => a.day.localeCompare(b.day))
  }

  nightOn(day) {
    const night = this.inOrder().findLast((one) => one.day === day)
    return night ?? this.rounds[this.rounds.push({ day, lines: [] }) - 1]
  }

  roundFor(pair) {
    const isFree = (round, id) =>
      round.members.includes(id) && round.byeId !== id && !isSeated(round, id)
    let round = this.rounds.find((one) => !one.lines.length || pair.every((id) => isFree(one, id)))
    if (!round) this.rounds.push((round = { lines: [] }))
    if (!round.lines.length)
      Object.assign(round, { members: [...this.active(), ...pair], byeId: null })
    return round
  }

  /** The fixture of these players, or else a new line in the round that fits. */
  lineFor(players, day) {
    const unplayed = this.lines().filter(
      (line) => line.fixtureId && !line.game && areSame(line.players, players),
    )
    let line = unplayed.find(isOpen) ?? (this.isPaired ? unplayed[0] : undefined)
    if (!line)
      (this.isPaired ? this.roundFor(players) : this.nightOn(day)).lines.push((line = { players }))
    // A night is dated by its first game.
    const round = this.rounds.find(({ lines }) => lines.includes(line))
    if (!round.lines.some(({ game }) => game)) round.day = day
    return line
  }

  forget(line) {
    delete line.game
    if (line.fixtureId) return
    for (const round of this.rounds) round.lines = round.lines.filter((other) => other !== line)
  }

  /** A game goes just before the game that follows the last one on or before its date. */
  enter(game) {
    const previous = this.history.findLastIndex(({ date }) => date && date <= game.date)
    const next = this.history.findIndex(({ date }, at) => date && at > previous)
    this.history.splice(next < 0 ? this.history.length : next, 0, game)
  }

  haveMet = (one, other) =>
    [...this.history, ...this.abandoned].some(
      ({ players }) => players?.includes(one) && players.includes(other),
    )

  /** On paper, a merge is rubbing one name out wherever it is, and writing the other. */
  merge(goneId, keptId) {
    const swap = (id) => (id === goneId ? keptId : id)
    for (const one of [...this.lines(), ...this.history, ...this.abandoned]) {
      one.players &&= [...new Set(one.players.map(swap))]
      if (one.settlement?.winnerId) one.settlement.winnerId = swap(one.settlement.winnerId)
    }
    for (const round of this.rounds) {
      round.lines = round.lines.filter(({ players }) => players.length > 1)
      round.members = round.members?.map(swap)
      round.byeId = swap(round.byeId)
    }
    for (const bonus of this.bonuses) bonus.playerId = swap(bonus.playerId)
    for (const team of Object.keys(this.owners)) this.owners[team] = swap(this.owners[team])
    this.players = this.players.filter((id) => id !== goneId)
  }

  /** What each of a player's games brought them. */
  outingsOf(id) {
    const games = this.playedLines().map(({ game }) => game)
    return games
      .filter(({ players }) => players.includes(id))
      .map(({ players, scores }) => {
        const score = scores[players.indexOf(id)]
        const ahead = scores.filter((other) => other > score).length
        const duel = ahead ? 0 : scores[0] === scores[1] ? 1 : 3
        return { players, score, points: this.isPaired ? duel : ([5, 3, 2, 1][ahead] ?? 0) }
      })
  }

  pointsOf(id) {
    const isWalkover = (line) => !line.game && line.settlement?.winnerId
    const byes = this.rounds.filter(
      (round) => this.byeIn(round) === id && round.lines.some((one) => one.game || isWalkover(one)),
    )
    const walkovers = this.lines().filter((line) => isWalkover(line) === id)
    return (
      total(this.outingsOf(id), ({ points }) => points) +
      3 * (byes.length + walkovers.length) +
      total(this.bonuses, ({ playerId, points }) => (playerId === id ? points : 0))
    )
  }

  /** Each player's place, points and score. */
  table() {
    const points = Object.fromEntries(this.players.map((id) => [id, this.pointsOf(id)]))
    const merits = this.players.map((id) => {
      const outings = this.outingsOf(id)
      const level = outings.filter(({ players }) =>
        players.every((one) => points[one] === points[id]),
      )
      const meetings = this.isPaired ? total(level, (one) => one.points) : 0
      return [points[id], meetings, total(outings, ({ score }) => score)]
    })
    const isAhead = (one, other) => one.map((figure, at) => figure - other[at]).find(Boolean) > 0
    const rows = merits.map((own, index) => [
      this.players[index],
      [1 + merits.filter((other) => isAhead(other, own)).length, own[0], own[2]],
    ])
    return Object.fromEntries(rows)
  }

  /** The miniatures that are dead, where the Slain stay so. */
  dead() {
    const dead = new Set()
    for (const { slain = [], isStruck, revived } of this.history) {
      if (!isStruck) for (const id of slain) dead.add(id)
      dead.delete(revived)
    }
    return [...dead].sort()
  }
}
