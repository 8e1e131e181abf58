import '../ui/theme.css';
import '../ui/controls.css';
import { define } from './define.tsx';
import './element.css';

/** The build gathers all of the style sheets here. */
declare const STYLES: string;

// A server has no elements, and a page may load the script twice.
if (globalThis.customElements && !customElements.get('n-queens')) define('n-queens', STYLES);
