import fs from 'node:fs'
import { parseArgs } from 'node:util'
import { GAMES } from '@shared/games/list'
import { version } from '../../package.json'
import { COMMANDS, type Command, type Invocation, type Render } from './commands'
import { Failure, say, warn } from './io'

const OPTION_USAGE = {
  out: '[--out FILE]',
  paper: '[--paper a4|letter]',
  encoding: '[--encoding NAME]',
  defaults: '[--defaults]',
}

const isSwitch = (option: string) => option === 'defaults'

const usageOf = (name: string, { operands, options }: Command) =>
  ['safehouse', name, ...operands, ...options.map((option) => OPTION_USAGE[option])].join(' ')

const help = () =>
  [
    'safehouse [FILE]\n    opens the app',
    ...[...COMMANDS].map(([name, command]) => `${usageOf(name, command)}\n    ${command.about}`),
    `\nGAME is one of: ${GAMES.map(({ id }) => id).join(', ')}`,
  ].join('\n')

/** Whether a launch is for the command line. A bare word that names no file is a mistyped command. */
export function isCommand([first]: string[]): boolean {
  if (first === undefined) return false
  if (COMMANDS.has(first) || ['--help', '-h', '--version'].includes(first)) return true
  return /^[a-z]+$/i.test(first) && !fs.existsSync(first)
}

function parse(name: string, command: Command, args: string[]) {
  const options = Object.fromEntries(
    command.options.map((key) => [
      key,
      { type: isSwitch(key) ? ('boolean' as const) : ('string' as const) },
    ]),
  )
  try {
    // Not strict, so that a mistake is put in our words rather than Node's.
    const { positionals, values, tokens } = parseArgs({
      args,
      options,
      strict: false,
      tokens: true,
    })
    for (const option of tokens.filter((token) => token.kind === 'option')) {
      const { rawName, value, inlineValue } = option
      if (!Object.hasOwn(options, option.name)) throw new Error(`${name} has no option ${rawName}.`)
      if (isSwitch(option.name)) {
        if (inlineValue) throw new Error(`${rawName} takes no value.`)
        continue
      }
      const isNextOption = !inlineValue && /^-./.test(value ?? '')
      if (!value || isNextOption) throw new Error(`${rawName} needs a value after it.`)
    }
    if (positionals.length !== command.operands.length) {
      throw new Error(`${name} takes ${command.operands.join(' and ')}.`)
    }
    return { operands: positionals as [string, string], options: values as Invocation['options'] }
  } catch (error) {
    warn(`${(error as Error).message}\nUsage: ${usageOf(name, command)}`)
    return null
  }
}

/** Gives the exit code: 0 done, 1 damaged or refused, 2 not understood. */
export async function runCommand(args: string[], render: Render): Promise<number> {
  const [name = 'help', ...rest] = args
  if (name === '--version' || name === 'help' || args.includes('--help') || args.includes('-h')) {
    say(name === '--version' ? version : help())
    return 0
  }
  const command = COMMANDS.get(name)
  if (!command) warn(`There is no command called ${name}.\n\n${help()}`)
  const parsed = command && parse(name, command, rest)
  if (!parsed) return 2
  try {
    return (await command.run({ ...parsed, render })) ?? 0
  } catch (error) {
    warn(error instanceof Failure ? error.message : `Safehouse failed: ${String(error)}`)
    return 1
  }
}
