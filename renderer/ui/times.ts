function formatter(options: Intl.DateTimeFormatOptions) {
  let format: Intl.DateTimeFormat | undefined
  return (time: string | number): string => {
    const date = new Date(time)
    format ??= new Intl.DateTimeFormat(undefined, options)
    return Number.isNaN(date.getTime()) ? '' : format.format(date)
  }
}

export const dateAndTime = formatter({ dateStyle: 'medium', timeStyle: 'short' })
export const dateOnly = formatter({ dateStyle: 'medium' })

/** A time's day here, as a date field has it. */
export function dayOf(time: string | number): string {
  const date = new Date(time)
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

const EVENING_ENDS_AT_HOUR = 5

/** The date of the evening that a time belongs to. Play after midnight counts as the day before's. */
export function eveningOf(time: string | number): string {
  const date = new Date(time)
  if (date.getHours() < EVENING_ENDS_AT_HOUR) date.setDate(date.getDate() - 1)
  return dayOf(date.getTime())
}

/** Midday, so that it stays the same day in nearby time zones. */
export const timeOn = (day: string): string => new Date(`${day}T12:00`).toISOString()
