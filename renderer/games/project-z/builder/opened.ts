/** The editor that a tap on the team's page has opened. */
export type Opened =
  | { type: 'shelf' }
  | { type: 'details' }
  | { type: 'card'; unitId: string }
  | { type: 'miniature'; number: number }
  | { type: 'arm'; number: number; hand: number }
  | { type: 'arm-card'; unitId: string; hand: number }
