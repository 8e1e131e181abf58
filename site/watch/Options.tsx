import type { JSX } from 'preact';
import { linkTo } from '../shell/address.ts';
import { CopyButton } from '../ui/CopyButton.tsx';
import { Segments, Select, SizeSelect } from '../ui/Fields.tsx';
import { isEmptyBoard, resized } from '../widgets/board/boards.ts';
import type { Lesson } from './lesson.ts';
import { METHODS, methodNamed } from './methods.ts';
import { NumberForm } from './NumberForm.tsx';
import { emptyBoard, LARGEST_SEED, largestSize, naming } from './settings.ts';

const METHOD_OPTIONS = METHODS.map(({ name, card }): [string, string] => [name, card.title]);

export function Options({ lesson }: { lesson: Lesson }): JSX.Element {
  const { settings } = lesson;
  const { board, method, rival, seed } = settings;
  const methods = rival ? [method, rival] : [method];
  return (
    <div class="cluster options">
      <SizeSelect
        value={board.size}
        least={1}
        most={largestSize(settings)}
        onChange={(size) => lesson.change({ board: resized(board, size) })}
      />
      <Select
        label="Method"
        value={method.name as string}
        options={METHOD_OPTIONS}
        onChange={(name) => lesson.change({ method: methodNamed(name) ?? method })}
      />
      <Segments
        label="Direction"
        value={settings.order}
        options={[
          ['rows', 'Row by row'],
          ['columns', 'Column by column'],
        ]}
        onChange={(order) => lesson.change({ order })}
      />
      {methods.some(({ isLocal }) => !isLocal) && (
        <Segments
          label="Look for"
          value={settings.until}
          options={[
            ['first', 'First solution'],
            ['all', 'All solutions'],
          ]}
          onChange={(until) => lesson.change({ until })}
        />
      )}
      {methods.some(({ isLocal }) => isLocal) && (
        <button
          type="button"
          onClick={() => lesson.change({ seed: (seed + 1) % (LARGEST_SEED + 1) })}
        >
          Another start
        </button>
      )}
      {!isEmptyBoard(board) && (
        <button type="button" onClick={() => lesson.change({ board: emptyBoard(board.size) })}>
          Clear the board
        </button>
      )}
    </div>
  );
}

export function RivalSelect({ lesson }: { lesson: Lesson }): JSX.Element {
  return (
    <Select
      label="Compare with"
      value={lesson.settings.rival?.name ?? 'none'}
      options={[['none', 'None'], ...METHOD_OPTIONS]}
      onChange={(name) => lesson.change({ rival: methodNamed(name) })}
    />
  );
}

export function MoreOptions({ lesson }: { lesson: Lesson }): JSX.Element {
  const { method, rival, seed } = lesson.settings;
  return (
    <details>
      <summary>Step number, link and square names</summary>
      <div class="cluster more-options">
        <NumberForm label="Step number" action="Go" onSubmit={(step) => lesson.goToStep(step)} />
        {(method.isLocal || rival?.isLocal) && (
          <NumberForm
            key={seed}
            label="Seed"
            action="Use"
            initial={seed}
            most={LARGEST_SEED}
            onSubmit={(chosen) => lesson.change({ seed: chosen })}
          />
        )}
        <Segments
          label="Name squares"
          value={naming.value}
          options={[
            ['chess', 'As in chess'],
            ['index', '(row, column) from 0'],
          ]}
          onChange={(chosen) => {
            naming.value = chosen;
          }}
        />
        <CopyButton
          label="Copy a link to this step"
          text={() => new URL(linkTo('watch', lesson.params), location.href).href}
        />
      </div>
    </details>
  );
}
