export const host = {
  notSaved:
    'La partida no se está guardando: {fault, select, full {el disco está lleno} disk {el disco es de solo lectura} folder {la carpeta de datos es de solo lectura} held {otro programa tiene abierto uno de sus archivos} other {{fault}}}. Se sigue jugando.',
  damagedJournal:
    'Parte de la partida guardada estaba dañada. Sigue desde la última jugada sana; el archivo queda como {keptAs}.',
  refusedLines: 'Esta versión no ha podido jugar {count} de las jugadas guardadas y las deja fuera. Siguen en {file}.',
  unreadableJournal: 'No se ha podido leer la partida guardada. {file} se queda como está.',
  lostJournal: 'La partida guardada, {file}, está dañada desde la primera línea. Queda una copia como {keptAs}.',
  folderDeleted: 'Se ha borrado la carpeta de datos. Esta partida y los ajustes se han vuelto a guardar.',
  tooLarge: 'El archivo es demasiado grande: el límite es de {megabytes} MB.',
  loginRefused: 'El sistema no lo ha permitido. Añade Three Man a los programas de inicio en sus propios ajustes.',
  damagedSettings: '{file} estaba dañado, así que se usan los valores de fábrica. Queda como {keptAs}.',
  unreadable: 'No se puede leer {file} ({cause}), y se queda como está.',
  newerFormat: '{file} es de un Three Man más nuevo y se queda como está. Actualiza este para abrirlo.',
  folderInUse: 'Otro Three Man ya usa {folder}. Ciérralo o elige otra carpeta con --data.',
  portBusy: 'El puerto {port} está ocupado. Cierra lo que lo usa o elige otro con --port.',
  atLine: 'línea {line}: {text}',
  locked: 'Para eso hace falta el PIN.',
  wrongPin: 'Ese no es el PIN.',
  noPin: 'No hay PIN. Pon uno en la tele, en Menú, Ajustes.',
  tooManyPhoneGuesses: 'Demasiados fallos. Espera cinco minutos o elige este móvil en la tele.',
  tooManyGuesses: 'Demasiados intentos. Espera medio minuto.',
  damagedPin:
    'El archivo del PIN está dañado y los ajustes siguen bloqueados. Para quitar el PIN, borra pin.json de la carpeta de datos.',
  journalChanged: 'otro programa ha cambiado su diario',
} as const;

export const backup = {
  title: 'Copia de seguridad',
  about:
    'Un solo zip guarda las noches, los habituales, las reglas y los ajustes. Para cambiar de PC, restáuralo en el nuevo.',
  save: 'Guardar una copia',
  saved: '{file} va a tus descargas.',
  fromFile: 'Restaurar desde un archivo',
  automatic: 'Automática: {when}',
  replaced: 'Antes de restaurar: {when}',
  ask: '¿Restaurar esta copia?',
  detail: 'Sustituye todo lo que hay, también el PIN. Lo de ahora se guarda en otra copia.',
  restore: 'Restaurar',
  restored: 'La copia se ha restaurado.',
  failed: 'No se ha podido restaurar la copia ({cause}).',
  tooLarge: 'Ese archivo es demasiado grande para ser una copia. No se ha cambiado nada.',
  notZip: 'Eso no es un zip completo. Puede que esté dañado. No se ha cambiado nada.',
  notOurs: 'Ese zip no es una copia de Three Man. No se ha cambiado nada.',
  damaged: 'Esa copia está dañada en {file}. No se ha cambiado nada.',
  newer: 'Esa copia es de un Three Man más nuevo. Actualiza este antes. No se ha cambiado nada.',
} as const;

export const about = {
  title: 'Acerca de y ayuda',
  version: 'Versión {version}',
  folder: 'La carpeta de datos:',
  helpDetail:
    'El archivo de ayuda lleva versiones, dispositivos, ajustes y errores recientes, sin nombres ni PIN. Envíalo con tu pregunta.',
  saveHelp: 'Guardar archivo de ayuda',
  licences: 'Licencias',
} as const;
