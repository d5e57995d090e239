import type { BrowserWindow } from 'electron'
import type { Replies, Request, RequestName } from '@shared/protocol/ipc'
import type { Drafts } from '../files/drafts'
import type { Settings } from '../files/settings'
import type { Host } from '../host/host'
import type { TableFeed } from '../host/table-feed'
import type { Phones } from '../phones/phones'
import type { TableDisplay } from '../windows/table-display'

export type Handlers = {
  [Name in RequestName]: (input: Request<Name>) => Replies[Name] | Promise<Replies[Name]>
}

/** What handlers work with. Each takes its own turn with the host, and never over a dialog. */
export interface Services {
  host: Host
  settings: Settings
  drafts: Drafts
  feed: TableFeed
  display: TableDisplay
  phones: Phones
  window: BrowserWindow
}

/** The page asks about a file only while it shows it, so a missing one is a bug. */
export function required<T>(file: T | null | undefined): T {
  if (!file) throw new Error('No such file is open')
  return file
}
