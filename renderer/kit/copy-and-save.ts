import type { Request } from '@shared/protocol/ipc'
import { request } from '../client/bridge'
import { showToast } from '../ui/toast'

export const sayCopied = (): void =>
  showToast({ tone: 'good', text: 'Copied. Paste it wherever you like.' })

export async function copyText(text: string): Promise<void> {
  await request('copyText', { text })
  sayCopied()
}

/** Asks where to save a text file, and says how that went. */
export async function saveText(file: Request<'saveText'>): Promise<void> {
  const written = await request('saveText', file)
  if (written?.ok) showToast({ tone: 'good', text: `Saved ${written.fileName}` })
  else if (written) showToast({ tone: 'bad', title: 'Not saved', text: written.message })
}
