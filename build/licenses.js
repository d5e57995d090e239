import fs from 'node:fs'
import { inRoot } from './steps/run.js'

// Gathers the licence of everything that is shipped into one file. Vite lists each bundle's
// libraries, but not their NOTICE files, nor the fonts.

const read = (/** @type {string[]} */ ...parts) => fs.readFileSync(inRoot(...parts), 'utf8').trim()

const libraries = ['main', 'renderer', 'phone'].flatMap((bundle) =>
  read('out', bundle, 'licenses.md')
    .split(/^(?=## \S+ - \d)/m)
    .slice(1)
    .map((section) => section.trim()),
)

/** @param {string} section */
function withNotice(section) {
  const notice = ['node_modules', section.split(' ')[1] ?? '', 'NOTICE']
  return fs.existsSync(inRoot(...notice)) ? `${section}\n\n${read(...notice)}` : section
}

const fonts = Object.keys(JSON.parse(read('package.json')).devDependencies)
  .filter((name) => name.startsWith('@fontsource'))
  .map((name) => `## ${name}\n\n${read('node_modules', name, 'LICENSE')}`)

const sections = [...[...new Set(libraries)].sort().map(withNotice), ...fonts]
fs.writeFileSync(
  inRoot('out/licenses.md'),
  `# The libraries and fonts in Safehouse\n\n${sections.join('\n\n')}\n`,
)
