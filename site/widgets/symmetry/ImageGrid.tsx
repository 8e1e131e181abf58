import type { JSX } from 'preact';
import { squaresOf } from '../../../bindings/teaching/index.ts';
import { Picture } from '../board/Picture.tsx';
import type { Image } from './images.ts';
import './images.css';

export function ImageGrid({
  images,
  onPick,
}: {
  images: Image[];
  onPick(image: Image): void;
}): JSX.Element {
  return (
    <ul class="image-grid" aria-label="Turns and mirrors">
      {images.map((image) => (
        <li key={image.name}>
          <button
            type="button"
            class={image.sameAs ? 'repeat' : undefined}
            onClick={() => onPick(image)}
          >
            <Picture scene={{ size: image.solution.length, queens: squaresOf(image.solution) }} />
            <span>{image.name}</span>
            {image.sameAs && <span class="same-as">= {image.sameAs}</span>}
          </button>
        </li>
      ))}
    </ul>
  );
}
