/** What the host has to say about its files and its server. */
export const host = {
  notSaved:
    'The game is not being saved: {fault, select, full {the disk is full} disk {the disk is read-only} folder {the data folder is read-only} held {another program is holding one of its files} other {{fault}}}. Play goes on.',
  damagedJournal:
    'Part of the saved game was damaged. It resumes from the last sound move; the file is kept as {keptAs}.',
  refusedLines:
    'This version could not play {count} of the saved game’s moves, and has left them out. They are still in {file}.',
  unreadableJournal: 'The saved game could not be read. {file} is left as it is.',
  lostJournal: 'The saved game, {file}, is damaged from its first line. A copy is kept as {keptAs}.',
  folderDeleted: 'The data folder was deleted. This game and the settings have been written again.',
  tooLarge: 'The file is too large: the limit is {megabytes} MB.',
  loginRefused: 'The system did not allow that. Add Three Man to the programs that start at login in its own settings.',
  damagedSettings: '{file} was damaged, so defaults are used. It is kept as {keptAs}.',
  unreadable: '{file} cannot be read ({cause}), and is left as it is.',
  newerFormat: '{file} was written by a newer Three Man, and is left as it is. Update this one to open it.',
  folderInUse: 'Another Three Man is already using {folder}. Close it, or choose another folder with --data.',
  portBusy: 'Port {port} is in use. Close what is using it, or choose another with --port.',
  atLine: 'line {line}: {text}',
  locked: 'That needs the PIN.',
  wrongPin: 'That is not the PIN.',
  noPin: 'No PIN is set. Set one on the TV under Menu, Settings.',
  tooManyPhoneGuesses: 'Too many wrong tries. Wait five minutes, or choose this phone on the TV.',
  tooManyGuesses: 'Too many tries. Wait half a minute.',
  damagedPin:
    'The PIN’s file is damaged, so the settings stay locked. To reset the PIN, delete pin.json in the data folder.',
  journalChanged: 'another program has changed its journal',
} as const;

export const backup = {
  title: 'Backup',
  about: 'One zip holds the nights, the regulars, the rules and the settings. Restore it on a new PC to move there.',
  save: 'Save a backup',
  saved: '{file} goes to your downloads.',
  fromFile: 'Restore from a file',
  automatic: 'Automatic: {when}',
  replaced: 'Before a restore: {when}',
  ask: 'Restore this backup?',
  detail: 'It takes the place of all that is here, the PIN included. What is here now is kept as a backup of its own.',
  restore: 'Restore',
  restored: 'The backup has been restored.',
  failed: 'The backup could not be restored ({cause}).',
  tooLarge: 'That file is too large for a backup. Nothing was changed.',
  notZip: 'That is not a whole zip file. It may be damaged. Nothing was changed.',
  notOurs: 'That zip is not a backup of Three Man. Nothing was changed.',
  damaged: 'That backup is damaged at {file}. Nothing was changed.',
  newer: 'A newer Three Man made that backup. Update this one first. Nothing was changed.',
} as const;

export const about = {
  title: 'About and help',
  version: 'Version {version}',
  folder: 'The data folder:',
  helpDetail:
    'A help file has versions, devices, settings and recent errors, and no name or PIN. Send it with your question.',
  saveHelp: 'Save a help file',
  licences: 'Licences',
} as const;
