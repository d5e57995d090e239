import { contextBridge, ipcRenderer } from 'electron'
import type { PrintBridge } from '@shared/protocol/ipc'

contextBridge.exposeInMainWorld('printer', {
  job: () => ipcRenderer.invoke('job'),
  progress: (progress) => ipcRenderer.send('progress', progress),
  ready: (problem, page) => ipcRenderer.send('ready', problem, page),
} satisfies PrintBridge)
