// The command line for plain Node. Nothing that it imports needs Electron or a display.
export { isCommand, runCommand } from './run'
