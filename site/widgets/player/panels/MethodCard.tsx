import type { JSX } from 'preact';
import type { PanelProps } from './panel.ts';

export function MethodCard({ run }: PanelProps): JSX.Element {
  const { title, idea, time, space, use, avoid } = run.search.method.card;
  const facts = { Time: time, Space: space, 'Use it': use, 'Do not use it': avoid };
  return (
    <>
      <h2>{title}</h2>
      <p>{idea}</p>
      <dl>
        {Object.entries(facts).map(([name, text]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
