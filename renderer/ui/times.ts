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
