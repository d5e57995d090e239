type Pressed = Pick<KeyboardEvent, 'key' | 'code' | 'keyCode' | 'shiftKey'>

const OTHER_SCRIPT = /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u

/** The Latin letter of a key. On a layout of another script, the key's place stands for it. */
export function letterOf({ key, code }: Pressed): string | undefined {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase()
  return OTHER_SCRIPT.test(key) ? /^Key(.)$/.exec(code)?.[1]?.toLowerCase() : undefined
}

/** The digit of a key. The top row counts even where, as in French, its digits need Shift. */
export function digitOf({ key, code, shiftKey }: Pressed): string | undefined {
  if (/^\d$/.test(key)) return key
  return shiftKey ? undefined : /^Digit(\d)$/.exec(code)?.[1]
}

/**
 * The letter that the system gives a key. Hebrew and Greek put punctuation on a few letter keys.
 */
function systemLetterOf({ key, keyCode }: Pressed): string | undefined {
  const name = String.fromCharCode(keyCode)
  return /^\p{P}$/u.test(key) && /[A-Z]/.test(name) ? name.toLowerCase() : undefined
}

/** What a key press may stand for, in lower case, the likeliest first. */
export const meaningsOf = (event: Pressed): string[] =>
  [event.key.toLowerCase(), letterOf(event) ?? digitOf(event) ?? systemLetterOf(event)].filter(
    (meaning) => meaning !== undefined,
  )
