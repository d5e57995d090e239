const COLOURS = ['blue', 'red', 'green', 'yellow']

/** Gives an element, as `--side`, the colour of a deployment zone and of the team in it. */
export const zoneColour = (zone: number) => ({ '--side': `var(--${COLOURS[zone] ?? 'grey'})` })
