import type { Queens } from 'nqueens-wasm';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import {
  adoptAddress,
  lastAddresses,
  linkTo,
  readAddress,
  type ViewProps,
} from './shell/address.ts';
import { Footer } from './shell/Footer.tsx';
import { enterPlace, leavePlace } from './shell/places.ts';
import { ThemeSwitch } from './shell/ThemeSwitch.tsx';
import { useListeners } from './ui/events.ts';
import { Notices } from './ui/Notices.tsx';
import { clearNotices, notify } from './ui/notify.ts';
import { VIEWS, type View, viewNamed } from './views.ts';
import { QueenIcon } from './widgets/board/Queen.tsx';
import { EngineContext } from './widgets/engine.ts';
import './shell/shell.css';

interface Visit {
  number: number;
  view: View;
  params: URLSearchParams;
  Component: ComponentType<ViewProps>;
}

/** Opens the view that the address names, afresh each time a link, Back or Forward changes it. */
function useVisit(): { visit: Visit | undefined; isOpening: boolean } {
  const [visit, setVisit] = useState<Visit>();
  const [isOpening, setOpening] = useState(true);
  useListeners((options) => {
    let latest = 0;
    async function open(): Promise<void> {
      const number = ++latest;
      leavePlace();
      const { name, params } = readAddress();
      setOpening(true);
      if (number > 1) clearNotices();
      const named = viewNamed(name, number === 1);
      const view = named ?? VIEWS[0];
      if (!named) notify(`There is no page at this address, so here is ${view.title}.`);
      try {
        const Component = await view.load();
        if (number !== latest) return;
        document.title = `${view.title} · N-Queens`;
        adoptAddress();
        setVisit({ number, view, params, Component });
      } catch {
        notify(`${view.title} could not be fetched. Check the connection, then reload the page.`);
      }
      if (number === latest) setOpening(false);
    }
    void open();
    addEventListener('hashchange', open, options);
    addEventListener('pagehide', leavePlace, options);
  }, []);
  useLayoutEffect(() => visit && enterPlace(), [visit]);
  return { visit, isOpening };
}

function Menu({ current }: { current: View | undefined }): JSX.Element {
  return (
    <nav aria-label="Views">
      {VIEWS.map(({ name, title }) => (
        <a
          key={name}
          href={lastAddresses.value.get(name) ?? linkTo(name)}
          aria-current={name === current?.name && 'page'}
        >
          {title}
        </a>
      ))}
    </nav>
  );
}

export function App({ engine }: { engine: Queens }): JSX.Element {
  const { visit, isOpening } = useVisit();
  const navigation = (
    <>
      <Menu current={visit?.view} />
      <ThemeSwitch />
    </>
  );
  return (
    <EngineContext.Provider value={engine}>
      <header class="masthead">
        <a class="brand" href="#/">
          <QueenIcon />
          N-Queens
        </a>
        {navigation}
      </header>
      <main aria-busy={isOpening}>
        {visit && (
          <visit.Component
            key={visit.number}
            engine={engine}
            params={visit.params}
            navigation={navigation}
          />
        )}
      </main>
      {visit && <Footer />}
      <Notices />
    </EngineContext.Provider>
  );
}
