import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { stores } from '../saved/stores.ts';
import { type ViewProps, writeAddress } from '../shell/address.ts';
import { ParamReader } from '../shell/params.ts';
import { preference } from '../shell/storage.ts';
import { useListeners } from '../ui/events.ts';
import { CheckAnswer } from './check/CheckAnswer.tsx';
import { LADDER, USUAL_EXERCISE } from './exercises/index.ts';
import { Ladder } from './Ladder.tsx';
import type { Language } from './sandbox/job.ts';
import { HAS_PYTHON } from './sandbox/sandbox.ts';
import { Workbench } from './Workbench.tsx';
import './code.css';

const LANGUAGES: [Language, Language] = HAS_PYTHON
  ? ['python', 'javascript']
  : ['javascript', 'python'];

/** For an address that names none. */
const usualLanguage = preference('code-language', LANGUAGES);

function Exercises({ reader }: { reader: ParamReader }): JSX.Element {
  const [start] = useState(() => {
    const names = new Set([USUAL_EXERCISE, ...LADDER].map(({ name }) => name));
    const name = reader.word('exercise', [...names]);
    const exercise = LADDER.find((candidate) => candidate.name === name) ?? USUAL_EXERCISE;
    const { least, most, usual } = exercise.sizes;
    return {
      exercise,
      language: reader.word('language', [...new Set([usualLanguage.peek(), ...LANGUAGES])]),
      size: reader.number('n', least, most, usual),
    };
  });
  const { exercise } = start;
  const language = useSignal(start.language);
  const size = useSignal(start.size);
  useSignalEffect(() => {
    const n = size.value === exercise.sizes.usual ? undefined : size.value;
    writeAddress('code', { exercise: exercise.name, language: language.value, n }, 'replace');
  });
  return (
    <>
      <Ladder current={exercise} language={language.value} />
      <Workbench
        exercise={exercise}
        language={language.value}
        size={size}
        onLanguage={(chosen) => {
          language.value = chosen;
          usualLanguage.value = chosen;
        }}
      />
    </>
  );
}

export function Code({ params }: ViewProps): JSX.Element {
  const [reader] = useState(() => new ParamReader(params));
  const [tab] = useState(() => reader.word('tab', ['exercises', 'check']));
  useListeners((options) => {
    const refresh = (): void => stores.programs.refresh();
    refresh();
    addEventListener('storage', refresh, options);
    addEventListener('pageshow', refresh, options);
  }, []);
  return (
    <div class="code-view">
      {tab === 'check' ? (
        <>
          <Ladder language={usualLanguage.value} />
          <CheckAnswer reader={reader} />
        </>
      ) : (
        <Exercises reader={reader} />
      )}
    </div>
  );
}
