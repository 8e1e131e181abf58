import { computed, signal } from '@preact/signals';
import type { Board, Queens } from 'nqueens-wasm';
import { dailyOptions } from 'nqueens-wasm/game';
import { checkDate } from '../../saved/games/daily.ts';
import { type GameAsked, gameAt } from '../../shell/game-params.ts';
import { boardId } from '../../widgets/board/codec.ts';
import { GameWidget } from '../../widgets/game/GameWidget.tsx';
import { inMemory } from '../../widgets/game/keeper.ts';
import { newRecord } from '../../widgets/game/record.ts';
import { newSettings } from '../../widgets/game/settings.ts';
import type { Action } from '../../widgets/game/Tools.tsx';
import { Table } from '../../widgets/game/table.ts';
import { type Exhibit, onChange, type Venue } from '../exhibit.ts';

function boardFor(engine: Queens, asked: GameAsked): Board {
  switch (asked.mode) {
    case 'shared':
      return asked.board;
    case 'puzzle':
      return engine.puzzle({ rules: asked.rules, size: asked.size, difficulty: asked.grade });
    case 'daily':
      return engine.puzzle(dailyOptions(asked.date ?? checkDate(), { rules: asked.rules }));
    case 'latest':
      // The element remembers no games.
      return { size: 8 };
  }
}

export function openGame({ engine, params, notify, fire }: Venue): Exhibit {
  const asked = gameAt(params, notify);
  const settings = newSettings();
  const deal = (): Table =>
    new Table(engine, inMemory(newRecord(boardFor(engine, asked))), { settings });
  const table = signal(deal());
  function dealAgain(): void {
    table.value = deal();
  }
  onChange(
    computed(() => boardId(table.value.standing.value)),
    () => {
      const { standing, solution } = table.value;
      fire('change', standing.value);
      if (solution.value) fire('solved', solution.value);
    },
  );
  const next: Action | undefined = asked.mode === 'puzzle' ? ['Next puzzle', dealAgain] : undefined;
  return { draw: (room) => <GameWidget table={table.value} room={room} next={next} /> };
}
