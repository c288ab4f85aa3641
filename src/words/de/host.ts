export const host = {
  notSaved:
    'Das Spiel wird nicht gespeichert: {fault, select, full {Die Platte ist voll} disk {Die Platte ist schreibgeschützt} folder {Der Datenordner ist schreibgeschützt} held {Ein anderes Programm hält eine seiner Dateien fest} other {{fault}}}. Es geht trotzdem weiter.',
  damagedJournal:
    'Ein Teil des Spielstands war beschädigt. Es geht ab dem letzten heilen Zug weiter, die Datei bleibt als {keptAs} erhalten.',
  refusedLines:
    'Diese Version konnte {count} der gespeicherten Züge nicht spielen und lässt sie aus. Sie stehen weiter in {file}.',
  unreadableJournal: 'Der Spielstand war nicht lesbar. {file} bleibt unverändert.',
  lostJournal: 'Der Spielstand {file} ist ab der ersten Zeile beschädigt. Eine Kopie bleibt als {keptAs} erhalten.',
  folderDeleted: 'Der Datenordner wurde gelöscht. Dieses Spiel und die Einstellungen sind neu gespeichert.',
  tooLarge: 'Die Datei ist zu groß: Die Grenze liegt bei {megabytes} MB.',
  loginRefused: 'Das System hat das nicht erlaubt. Trag Three Man in dessen Einstellungen als Startprogramm ein.',
  damagedSettings: '{file} war beschädigt, also gelten die Voreinstellungen. Die Datei bleibt als {keptAs} erhalten.',
  unreadable: '{file} ist nicht lesbar ({cause}) und bleibt unverändert.',
  newerFormat:
    '{file} stammt von einem neueren Three Man und bleibt unverändert. Aktualisier das Programm, um die Datei zu öffnen.',
  folderInUse: 'Ein anderes Three Man nutzt schon {folder}. Schließ es oder wähl mit --data einen anderen Ordner.',
  portBusy: 'Port {port} ist belegt. Schließ das Programm, das ihn nutzt, oder wähl mit --port einen anderen.',
  atLine: 'Zeile {line}: {text}',
  locked: 'Dafür brauchst du die PIN.',
  wrongPin: 'Das ist nicht die PIN.',
  noPin: 'Es gibt keine PIN. Leg am Fernseher unter Menü, Einstellungen eine fest.',
  tooManyPhoneGuesses: 'Zu viele Fehlversuche. Warte fünf Minuten oder wähl dieses Handy am Fernseher aus.',
  tooManyGuesses: 'Zu viele Versuche. Warte eine halbe Minute.',
  damagedPin:
    'Die Datei mit der PIN ist beschädigt, die Einstellungen bleiben gesperrt. Lösche zum Zurücksetzen pin.json im Datenordner.',
  journalChanged: 'ein anderes Programm hat sein Journal geändert',
} as const;

export const backup = {
  title: 'Sicherung',
  about:
    'Eine ZIP-Datei enthält die Abende, die Stammgäste, die Regeln und die Einstellungen. Zum Umzug stellst du sie auf dem neuen PC wieder her.',
  save: 'Sicherung speichern',
  saved: '{file} landet in deinen Downloads.',
  fromFile: 'Aus Datei wiederherstellen',
  automatic: 'Automatisch: {when}',
  replaced: 'Alter Stand: {when}',
  ask: 'Diese Sicherung wiederherstellen?',
  detail: 'Sie ersetzt alles, was hier ist, auch die PIN. Der jetzige Stand bleibt als eigene Sicherung erhalten.',
  restore: 'Wiederherstellen',
  restored: 'Die Sicherung ist wiederhergestellt.',
  failed: 'Die Sicherung ließ sich nicht wiederherstellen ({cause}).',
  tooLarge: 'Die Datei ist zu groß für eine Sicherung. Nichts wurde geändert.',
  notZip: 'Das ist keine vollständige ZIP-Datei. Vielleicht ist sie beschädigt. Nichts wurde geändert.',
  notOurs: 'Diese ZIP-Datei ist keine Sicherung von Three Man. Nichts wurde geändert.',
  damaged: 'Die Sicherung ist bei {file} beschädigt. Nichts wurde geändert.',
  newer: 'Die Sicherung stammt von einem neueren Three Man. Aktualisiere zuerst dieses. Nichts wurde geändert.',
} as const;

export const about = {
  title: 'Info und Hilfe',
  version: 'Version {version}',
  folder: 'Der Datenordner:',
  helpDetail:
    'Eine Hilfedatei enthält Versionen, Geräte, Einstellungen und die letzten Fehler, aber keine Namen und keine PIN. Schick sie mit deiner Frage mit.',
  saveHelp: 'Hilfedatei speichern',
  licences: 'Lizenzen',
} as const;
