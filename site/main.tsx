import { render } from 'preact';
import './ui/controls.css';
import { App } from './App.tsx';
import { startEngine } from './shell/engine.ts';

const container = document.getElementById('app') as HTMLElement;

startEngine().then(
  () => render(<App />, container),
  (error: Error) =>
    render(
      <p class="failure" role="alert">
        This browser cannot run the site. {error.message}
      </p>,
      container,
    ),
);
