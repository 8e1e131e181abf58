import { render } from 'preact';
import './ui/controls.css';
import './ui/stage.css';
import { App } from './App.tsx';
import { startEngine } from './shell/engine.ts';
import { IS_ONE_FILE, keepOffline } from './shell/offline.ts';

if (!IS_ONE_FILE) void keepOffline();

const container = document.getElementById('app') as HTMLElement;

startEngine().then(
  (engine) => render(<App engine={engine} />, container),
  (error: Error) =>
    render(
      <p class="failure" role="alert">
        This browser cannot run the site. {error.message}
      </p>,
      container,
    ),
);
