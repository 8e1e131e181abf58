// Builds the site into a folder with other words in its footer, and so with other scripts.
import { buildHostedSite } from '../../scripts/tasks/site.ts';

await buildHostedSite(process.argv[2], {
  name: 'next-version',
  enforce: 'pre',
  transform: (code, id) =>
    id.endsWith('shell/Footer.tsx') ? code.replace('</footer>', 'The next version</footer>') : null,
});
