// The published types of csv-stringify bring Node's with them, so this names the little that we call.

export function stringify(rows: unknown[][], options: object): string
