import { ensureBuilt } from './steps/bundle.js'

// npm runs this before packing and on installing from git, so that those copies come built.
ensureBuilt()
