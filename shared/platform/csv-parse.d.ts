// The published types of csv-parse bring Node's with them, so this names the little that we call.

export class CsvError extends Error {
  records: unknown
}

export function parse(text: string, options: object): string[][]
