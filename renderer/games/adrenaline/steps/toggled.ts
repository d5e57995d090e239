/** The seats with this one added, or taken out if it was among them. */
export const toggled = (seats: number[], seat: number): number[] =>
  seats.includes(seat) ? seats.filter((other) => other !== seat) : [...seats, seat]
