import { load } from 'nqueens-wasm';
import { render } from 'preact';
import './ui/controls.css';
import './ui/stage.css';
import { App } from './App.tsx';
import { IS_ONE_FILE, keepOffline } from './shell/offline.ts';

document.getElementById('unloaded')?.remove();

if (!IS_ONE_FILE) void keepOffline();

const container = document.getElementById('app') as HTMLElement;

load().then(
  (engine) => render(<App engine={engine} />, container),
  (error: Error) =>
    render(
      <p class="failure" role="alert">
        This browser cannot run the site. {error.message}
      </p>,
      container,
    ),
);
