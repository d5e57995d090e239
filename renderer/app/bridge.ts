import type { Bridge, Replies, Request, RequestName } from '@shared/campaign/ipc'
import { showToast } from '../ui/toast'

export const bridge = Reflect.get(window, 'safehouse') as Bridge

/** A deep copy without Vue's proxies, which cannot cross the bridge or enter IndexedDB. */
export const plain = <T>(value: T): T => JSON.parse(JSON.stringify(value))

export function request<Name extends RequestName>(
  name: Name,
  ...[input]: Request<Name> extends null ? [] : [Request<Name>]
): Promise<Replies[Name]> {
  return bridge.request(name, plain(input ?? null) as Request<Name>)
}

export async function copyText(text: string): Promise<void> {
  await request('copyText', { text })
  showToast({ tone: 'good', text: 'Copied. Paste it wherever you like.' })
}

/** Asks where to save a text file, and says how that went. */
export async function saveText(file: Request<'saveText'>): Promise<void> {
  const written = await request('saveText', file)
  if (written?.ok) showToast({ tone: 'good', text: `Saved ${written.fileName}` })
  else if (written) showToast({ tone: 'bad', title: 'Not saved', text: written.message })
}
