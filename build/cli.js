import { safehouse } from './steps/command-line.js'

await safehouse(process.argv.length > 2 ? process.argv.slice(2) : ['--help'])
