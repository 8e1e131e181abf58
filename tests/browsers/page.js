import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { vi } from 'vitest';

export const PATIENCE = { timeout: 30_000, interval: 100 };

/** Works out roles and names in the page, as neither protocol does in both browsers. */
const TESTING_LIBRARY = readFileSync(
  createRequire(import.meta.url).resolve(
    '@testing-library/dom/dist/@testing-library/dom.umd.min.js',
  ),
  'utf8',
);

/** WebDriver's codes for keys. */
export const KEYS = {
  Enter: '\ue007',
  Escape: '\ue00c',
  ArrowLeft: '\ue012',
  ArrowRight: '\ue014',
  ArrowDown: '\ue015',
};

const sourceOf = (value) => (value instanceof RegExp ? String(value) : JSON.stringify(value));

const mouse = (...actions) => [{ type: 'pointer', id: 'mouse', actions }];
const [DOWN, UP] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
const moveTo = (point) => ({ type: 'pointerMove', ...point });

/** In the page: where a click lands on the element, once it is in view and nothing covers it. */
function centreOf([element]) {
  element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const { left, top, width, height } = element.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  const hit = element.getRootNode().elementFromPoint(x, y);
  const isHit = [element, ...(element.labels ?? [])].some((target) => target.contains(hit));
  if (element.disabled || !isHit) throw new Error(`${element.outerHTML} cannot be clicked.`);
  return { x, y };
}

/** The elements that have a role and a name, looked up afresh at each use. */
class Locator {
  constructor(page, source) {
    this.page = page;
    this.source = source;
  }

  /** Calls a function of the elements in the page. */
  async evaluate(use) {
    if (!(await this.page.evaluate(() => 'TestingLibraryDom' in window))) {
      await this.page.driver.evaluate(`(() => { ${TESTING_LIBRARY}\n})()`);
    }
    return this.page.evaluate(`() => (${use})(${this.source})`);
  }

  count = () => this.evaluate((all) => all.length);
  text = () => this.evaluate((all) => all.map((element) => element.textContent).join('\n'));

  centre = () =>
    vi.waitFor(async () => {
      if ((await this.count()) === 0) throw new Error(`Nothing is found by ${this.source}`);
      return this.evaluate(centreOf);
    }, PATIENCE);

  async click() {
    await this.page.driver.perform(mouse(moveTo(await this.centre()), DOWN, UP));
  }

  async dragTo(target) {
    const [from, to] = [await this.centre(), await target.centre()];
    const halfway = { x: (from.x + to.x) >> 1, y: (from.y + to.y) >> 1 };
    await this.page.driver.perform(mouse(moveTo(from), DOWN, moveTo(halfway), moveTo(to), UP));
  }
}

export class Page {
  constructor(driver, address, scope = 'document.body') {
    this.scope = scope;
    this.driver = driver;
    this.address = address;
  }

  /** Loads afresh, even where only the part after # is new. */
  async open(path) {
    await this.driver.open('about:blank');
    await this.driver.open(new URL(path, this.address).href);
  }

  async evaluate(call) {
    const json = `(async () => JSON.stringify([await (${call})()]))()`;
    return JSON.parse(await this.driver.evaluate(json))[0];
  }

  role(role, name) {
    const query = `TestingLibraryDom.queryAllByRole(${this.scope}, '${role}', { name: ${sourceOf(name)} })`;
    return new Locator(this, query);
  }

  /** The page as far as one element's shadow root holds it. */
  inside(selector) {
    const scope = `document.querySelector('${selector}').shadowRoot.firstElementChild`;
    return new Page(this.driver, this.address, scope);
  }

  select = (selector) => new Locator(this, `[...document.querySelectorAll('${selector}')]`);
  button = (name) => this.role('button', name);
  cell = (name) => this.role('gridcell', new RegExp(`^${name}\\b`));

  type(text) {
    const actions = [...text].flatMap((value) =>
      ['keyDown', 'keyUp'].map((type) => ({ type, value })),
    );
    return this.driver.perform([{ type: 'key', id: 'keyboard', actions }]);
  }
}
