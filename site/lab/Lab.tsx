import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { usePasteAndDrop } from '../importing/receive.ts';
import { linkTo, type ViewProps } from '../shell/address.ts';
import { ParamReader } from '../shell/params.ts';
import { useImporter } from './arrivals.ts';
import { CountsPage } from './count/CountsPage.tsx';
import { editorLink } from './editor/drafts.ts';
import { EditorPage } from './editor/EditorPage.tsx';
import { HugePage } from './huge/HugePage.tsx';
import './lab.css';

export function Lab({ engine, params }: ViewProps): JSX.Element {
  const [reader] = useState(() => new ParamReader(params));
  const [tab] = useState(() => reader.word('tab', ['board', 'count', 'huge']));
  const importer = useImporter(engine, tab);
  const isDropping = usePasteAndDrop((given) => void importer.take(given));
  const page = { reader, importer };
  return (
    <div class={isDropping ? 'lab drop-target' : 'lab'}>
      <h1 class="visually-hidden">Lab</h1>
      <nav class="lab-tabs" aria-label="Lab">
        <a href={editorLink.value} aria-current={tab === 'board' && 'page'}>
          Your board
        </a>
        <a href={linkTo('lab', { tab: 'count' })} aria-current={tab === 'count' && 'page'}>
          Count by size
        </a>
        <a href={linkTo('lab', { tab: 'huge' })} aria-current={tab === 'huge' && 'page'}>
          Huge board
        </a>
      </nav>
      {tab === 'board' && <EditorPage {...page} />}
      {tab === 'count' && <CountsPage {...page} />}
      {tab === 'huge' && <HugePage {...page} />}
    </div>
  );
}
