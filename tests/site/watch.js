export const timeline = (page) => page.getByRole('slider', { name: 'Step', exact: true });
export const sentence = (page) => page.getByRole('status');
export const figure = (page, name) => page.locator('dt', { hasText: name }).locator('+ dd');

export const panel = (page, name) => page.getByRole('region', { name, exact: true });
export const choose = (page, label, option) =>
  page.getByLabel(label, { exact: true }).selectOption(option);
