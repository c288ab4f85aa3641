# Never change appId: Windows and macOS know an installed copy, and its permissions, by it.
appId: three-man.kiosk
copyright: Copyright (c) The Three Man authors
artifactName: three-man-${version}-${os}-${arch}.${ext}
directories:
  buildResources: scripts/packaging
  output: dist
files:
  - out/main/**
  - out/renderer/**
  - firmware/hex/**
  - LICENSE
  - CREDITS.md
extraMetadata:
  desktopName: three-man.desktop
  author:
    name: The Three Man authors
publish: null

# Plain files, so serialport's binary and the bench's worker thread load just as they do in the tests.
asar: false
# serialport brings N-API binaries for every system, which Electron loads as they are.
npmRebuild: false

win:
  extraResources: [{ from: scripts/packaging/three-man.cmd, to: three-man.cmd }]
  target:
    - target: nsis
      arch: [x64]
nsis:
  oneClick: true
  perMachine: false
  deleteAppDataOnUninstall: false

mac:
  extraResources: [{ from: scripts/packaging/three-man, to: three-man }]
  target:
    - target: dmg
      arch: [arm64, x64]
  category: public.app-category.dice-games
  # Ad hoc. Apple silicon runs nothing that has no signature at all.
  identity: '-'
  entitlements: scripts/packaging/entitlements.mac.plist
  entitlementsInherit: scripts/packaging/entitlements.mac.plist
  minimumSystemVersion: '13.0'
  extendInfo:
    NSLocalNetworkUsageDescription: Three Man lets phones on your Wi-Fi join the game, and talks to WLED lights.
    NSBonjourServices: [_wled._tcp, _http._tcp]
    NSCameraUsageDescription: Three Man uses the camera to read the dice.

# A .deb, unlike an AppImage, installs the AppArmor profile without which Electron aborts on Ubuntu 24.04.
linux:
  extraResources: [{ from: scripts/packaging/three-man, to: three-man }]
  target:
    - target: deb
      arch: [x64, arm64]
  category: Game
  maintainer: The Three Man authors
  # The plain name is left for the command.
  executableName: three-man-kiosk
  desktop:
    entry:
      Name: Three Man
  syncDesktopName: true
  # Wayland does not let a window pick its screen.
  executableArgs: [--ozone-platform=x11]
deb:
  fpm: [scripts/packaging/three-man-link=/usr/bin/three-man]
