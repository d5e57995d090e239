/** @type {import('electron-builder').Configuration} */
export default {
  appId: 'org.safehouse.app',
  productName: 'Safehouse',
  artifactName: 'Safehouse-${version}-${os}-${arch}.${ext}',
  directories: { output: 'dist', buildResources: 'build' },
  icon: 'build/icon.png',
  // Every library is bundled into these already.
  files: ['out/{main,phone,preload,renderer}/**', 'LICENSE', '!node_modules'],
  extraResources: [{ from: 'out/licenses.md', to: 'licenses.md' }],
  npmRebuild: false,
  // This AppImage runtime is static, so it does not need FUSE 2.
  toolsets: { appimage: '1.0.3' },
  publish: null,
  fileAssociations: {
    ext: 'safehouse',
    name: 'Safehouse campaign',
    description: 'Safehouse campaign',
    mimeType: 'application/x-safehouse',
    role: 'Editor',
  },
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
    // Flipping fuses breaks Electron's own signature, without which Apple silicon runs nothing.
    resetAdHocDarwinSignature: true,
  },
  // A portable .exe runs from a new path each time, so the firewall would ask at every launch.
  win: { target: ['nsis', 'zip'] },
  // electron-builder registers file types only for a per-machine install.
  nsis: { oneClick: false, perMachine: true, artifactName: 'Safehouse-${version}-setup.${ext}' },
  // Naming any replaces electron-builder's own list, which lacks the last two.
  deb: {
    depends: [
      'libgtk-3-0',
      'libnotify4',
      'libnss3',
      'libxss1',
      'libxtst6',
      'xdg-utils',
      'libatspi2.0-0',
      'libuuid1',
      'libsecret-1-0',
      'libasound2t64 | libasound2',
      'libgbm1',
    ],
  },
  mac: {
    target: { target: 'dmg', arch: ['x64', 'arm64'] },
    category: 'public.app-category.board-games',
    identity: '-',
    hardenedRuntime: false,
  },
  linux: {
    target: ['AppImage', 'deb'],
    executableName: 'safehouse',
    category: 'Game;BoardGame',
    maintainer: 'The Safehouse authors',
  },
}
