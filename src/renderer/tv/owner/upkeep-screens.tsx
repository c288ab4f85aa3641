/** Backup and restore, and what an owner needs in order to get help. */
import { useEffect, useState, type ReactNode } from 'react';
import type { Saying } from '../../../protocol/envelope';
import type { About } from '../../../protocol/tv';
import { errorSaying } from '../../../telling/sayings';
import { download, downloadFrom } from '../../shared/download';
import { words } from '../../shared/words';
import { askHost, fetchFromHost } from '../connection';
import { Button, FileButton } from '../ui/button';
import { Confirm, Dialog } from '../ui/dialog';
import { showError, showToast } from '../ui/toast';

const today = (): string => new Date().toLocaleDateString('sv');

/** With no zip it asks for a backup, and with one it has that restored. */
async function askOverHttp(zip?: Blob): Promise<Blob> {
  const headers = { Authorization: `Bearer ${new URLSearchParams(location.search).get('token')}` };
  const reply = await fetch('/api/backup', { method: zip ? 'POST' : 'GET', headers, body: zip });
  if (!reply.ok) throw errorSaying(((await reply.json()) as { saying: Saying }).saying);
  return reply.blob();
}

async function saveBackup(): Promise<void> {
  const name = `three-man-backup-${today()}.zip`;
  downloadFrom(name, URL.createObjectURL(await askOverHttp()));
  showToast(words.backup.saved({ file: name }));
}

function useAbout(): About | undefined {
  const [about, setAbout] = useState<About>();
  useEffect(() => void fetchFromHost({ type: 'about' }).then(setAbout, showError), []);
  return about;
}

export function BackupScreen({ onClose }: { onClose(): void }): ReactNode {
  const { backups = [] } = useAbout() ?? {};
  const [chosen, setChosen] = useState<File | string>();
  function restore(from: File | string): void {
    const asked = typeof from === 'string' ? askHost({ type: 'restore', name: from }) : askOverHttp(from);
    asked.then(onClose, showError);
    setChosen(undefined);
  }
  return (
    <Dialog title={words.backup.title} className="wide" onClose={onClose}>
      <p className="dialog-text">{words.backup.about}</p>
      <div className="row">
        <Button className="primary" first onPress={() => void saveBackup().catch(showError)}>
          {words.backup.save}
        </Button>
        <FileButton accept=".zip" onFile={(file) => Promise.resolve(setChosen(file))}>
          {words.backup.fromFile}
        </FileButton>
      </div>
      <div className="fields scrolls">
        {backups.map(({ name, atMs, isReplaced }) => (
          <Button key={name} onPress={() => setChosen(name)}>
            {(isReplaced ? words.backup.replaced : words.backup.automatic)({ when: words.night.when({ at: atMs }) })}
          </Button>
        ))}
      </div>
      {chosen && (
        <Confirm
          title={words.backup.ask}
          detail={words.backup.detail}
          yes={words.backup.restore}
          onYes={() => restore(chosen)}
          onClose={() => setChosen(undefined)}
        />
      )}
    </Dialog>
  );
}

async function saveHelpFile(): Promise<void> {
  const name = `three-man-help-${today()}.txt`;
  download(name, `${navigator.userAgent}\n${await fetchFromHost({ type: 'help-file' })}`, 'text/plain');
  showToast(words.backup.saved({ file: name }));
}

/** Up and down scroll the text, since a remote has nothing else to scroll with. */
function Licences({ text, onClose }: { text: string; onClose(): void }): ReactNode {
  function onKey(key: string): boolean {
    const box = document.querySelector('.licences');
    const by = { ArrowDown: 0.8, ArrowUp: -0.8 }[key];
    if (by) box?.scrollBy(0, by * box.clientHeight);
    return by !== undefined;
  }
  return (
    <Dialog title={words.about.licences} className="full" onKey={onKey} onClose={onClose}>
      <pre className="licences scrolls grow" lang="en" tabIndex={0}>
        {text}
      </pre>
    </Dialog>
  );
}

export function AboutScreen({ onClose }: { onClose(): void }): ReactNode {
  const { version = '', folder = '' } = useAbout() ?? {};
  const [licences, setLicences] = useState<string>();
  return (
    <Dialog title={words.about.title} onClose={onClose}>
      <h2 className="dialog-text">{words.about.version({ version })}</h2>
      <p className="dialog-text data-folder">
        {words.about.folder} <code>{folder}</code>
      </p>
      <p className="dialog-text muted">{words.about.helpDetail}</p>
      <div className="row">
        <Button className="primary" first onPress={() => void saveHelpFile().catch(showError)}>
          {words.about.saveHelp}
        </Button>
        <Button onPress={() => void fetchFromHost({ type: 'licences' }).then(setLicences, showError)}>
          {words.about.licences}
        </Button>
      </div>
      {licences !== undefined && <Licences text={licences} onClose={() => setLicences(undefined)} />}
    </Dialog>
  );
}
