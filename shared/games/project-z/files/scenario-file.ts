import { explainIssue } from '../../../core/fields'
import { isEqual } from '../../../core/is-equal'
import { impossible, type Refused } from '../../../core/outcome'
import { readText } from '../../../sheets/text'
import { titleKey } from '../data/card'
import { Scenario } from '../scenarios/scenario'

const FORMAT = 'safehouse-project-z-scenario'
export const SCENARIO_BYTES = 1024 * 1024

export function writeScenarioFile(scenario: Scenario): string {
  const file = { format: FORMAT, version: 1, scenario: { ...scenario, id: undefined } }
  return `${JSON.stringify(file, null, 2)}\n`
}

function parseJson(text: string): Record<string, unknown> | null {
  try {
    return Object(JSON.parse(text))
  } catch {
    return null
  }
}

/** The scenario takes the given id, so that no file can pass for one of the guide's. */
export async function readScenarioFile(
  bytes: Uint8Array,
  id: string,
): Promise<{ ok: true; scenario: Scenario; warnings: string[] } | Refused> {
  const read = await readText(bytes, SCENARIO_BYTES)
  if (!read.ok) return read
  const file = parseJson(read.text)
  if (/^\s*\{"format":"safehouse",/.test(read.text)) {
    return impossible('This is a Safehouse campaign, not a scenario. Open it from the home screen.')
  }
  if (!file && read.text.includes(FORMAT)) {
    return impossible('This scenario file is damaged or cut short: it is not valid JSON.')
  }
  if (file?.format !== FORMAT) return impossible('This is not a Project Z scenario file.')
  if (file.version !== 1) {
    return impossible('This scenario is not of version 1. A newer Safehouse may open it.')
  }
  const parsed = Scenario.safeParse({ ...(file.scenario as object), id })
  if (parsed.success) return { ok: true, scenario: parsed.data, warnings: read.warnings }
  return impossible(`This scenario cannot be used. ${explainIssue(parsed.error).slice(0, 300)}`)
}

/** A file has no id, so a scenario that the user has already is known by its name. */
export function findNamesake(own: Scenario[], opened: Scenario) {
  const namesakes = own.filter(({ name }) => titleKey(name) === titleKey(opened.name))
  const same = namesakes.find((one) => isEqual(one, { ...opened, id: one.id }))
  const scenario = same ?? namesakes[0]
  return scenario && { scenario, isSame: !!same }
}
