// The script of embed.html: one element, with the address's parameters as its attributes.
import { ATTRIBUTES } from '../element/attributes.ts';
import { readAddress } from '../shell/address.ts';
import './page.css';

const element = document.createElement('n-queens');

function followAddress(): void {
  const { name, params } = readAddress();
  params.set('view', name || 'watch');
  // Only these, as an address must not be able to set `style` or `onclick`.
  for (const attribute of ATTRIBUTES) {
    const value = params.get(attribute);
    if (value === null) element.removeAttribute(attribute);
    else element.setAttribute(attribute, value);
  }
}

followAddress();
addEventListener('hashchange', followAddress);
document.querySelector('main')?.append(element);

// A click in a frame takes the keys from the page around it, even when nothing here has the focus.
addEventListener('keyup', ({ key }) => key === 'Escape' && parent.focus());
