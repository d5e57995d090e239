export function formatter(options: Intl.DateTimeFormatOptions) {
  let format: Intl.DateTimeFormat | undefined
  return (time: string | number): string => {
    const date = new Date(time)
    format ??= new Intl.DateTimeFormat(undefined, options)
    return Number.isNaN(date.getTime()) ? '' : format.format(date)
  }
}

export const dateAndTime = formatter({ dateStyle: 'medium', timeStyle: 'short' })
const calendarDate = formatter({ dateStyle: 'medium' })

/** A time's date to show. It is that of its evening, as in a round's heading and the result form. */
export const dateOnly = (time: string | number): string => calendarDate(inItsEvening(time))

/** A time's day here, as a date field has it. */
export function dayOf(time: string | number): string {
  const date = new Date(time)
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

const EVENING_ENDS_AT_HOUR = 5

/** Play after midnight counts as the day before's. */
function inItsEvening(time: string | number): number {
  const date = new Date(time)
  if (date.getHours() < EVENING_ENDS_AT_HOUR) date.setDate(date.getDate() - 1)
  return date.getTime()
}

/** The date of the evening that a time belongs to. */
export const eveningOf = (time: string | number): string => dayOf(inItsEvening(time))

/** A time's hour and minute here, as a time field has them. */
export const clockOf = (time: string): string => new Date(time).toTimeString().slice(0, 5)

/** A time in an evening. With no clock it is midday, which stays the same day in nearby time zones. */
export function timeOn(evening: string, clock = '12:00'): string {
  const date = new Date(`${evening}T${clock}`)
  if (date.getHours() < EVENING_ENDS_AT_HOUR) date.setDate(date.getDate() + 1)
  return date.toISOString()
}
