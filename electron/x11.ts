/** Electron's Node has this; the types are those of Node 20, on which the command line runs. */
const node = process as { execve?(program: string, args: string[], env: NodeJS.ProcessEnv): never }

/**
 * Under Wayland a program cannot place a window, or show one without giving it the keyboard, and the
 * table display needs both. Chromium has chosen before any script runs, so this starts again under X11.
 */
export function preferX11(): void {
  const { XDG_SESSION_TYPE, DISPLAY, APPIMAGE } = process.env
  const isChosen = process.argv.some((arg) => arg.startsWith('--ozone-platform'))
  if (process.platform !== 'linux' || XDG_SESSION_TYPE !== 'wayland' || !DISPLAY || isChosen) return
  const program = APPIMAGE ?? process.execPath
  node.execve?.(program, [program, ...process.argv.slice(1), '--ozone-platform=x11'], process.env)
}
