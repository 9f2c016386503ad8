appId: app.diptych.studio
directories:
  output: release
  buildResources: electron/packaging
# Every library is already inside the bundles.
files: [dist, resources, LICENSE]
npmRebuild: false
electronLanguages: [en, en-GB, en-US]
icon: resources/icons/icon.png
artifactName: ${name}-${version}-${os}-${arch}.${ext}
publish: null

fileAssociations:
  - ext: diptych
    name: Diptych project
    description: Diptych project
    mimeType: application/x-diptych

electronFuses:
  # The `diptych` launcher needs it.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # The app keeps no cookies, and this would make it ask for the user's keychain.
  enableCookieEncryption: false
  resetAdHocDarwinSignature: true

win:
  target: nsis
  extraResources:
    - { from: electron/packaging/diptych.cmd, to: bin/diptych.cmd }
nsis:
  oneClick: false
  # The file association needs it.
  perMachine: true
  allowToChangeInstallationDirectory: true

mac:
  target:
    - { target: dmg, arch: [arm64, x64] }
  # Electron's own minimum, from 44.
  minimumSystemVersion: '13.0'
  category: public.app-category.graphics-design
  extraResources: &launcher
    - { from: electron/packaging/diptych, to: bin/diptych }

linux:
  target: [AppImage, deb]
  category: Graphics
  # `diptych` is the command line.
  executableName: diptych-studio
  # Names the .desktop file after `desktopName`, by which a desktop matches the window to its icon.
  syncDesktopName: true
  maintainer: The Diptych authors
  extraResources: *launcher
deb:
  fpm: [electron/packaging/diptych-deb=/usr/bin/diptych]
