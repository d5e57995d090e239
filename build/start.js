#!/usr/bin/env node
import { safehouse } from './steps/command-line.js'

await safehouse(process.argv.slice(2))
