import { clickAll, EASY, expectSquares, HARD, MEDIUM, sentence, squaresWith } from './play.js';
import { button, cell, expect, test } from './site.js';

async function expectHint(page, where, why) {
  await button(page, 'Hint').click();
  await expect(sentence(page)).toContainText(where);
  await button(page, 'Show why').click();
  await expect(sentence(page)).toContainText(why);
}

async function finishByHints(page) {
  await cell(page, 'a1').focus();
  await expect
    .poll(
      async () => {
        for (let press = 0; press < 6; press++) await page.keyboard.press('h');
        return sentence(page).textContent();
      },
      { intervals: [0], timeout: 60_000 },
    )
    .toMatch(/^Solved\./);
}

async function expectVerdict(page, words) {
  await button(page, 'Can this still be finished?').click();
  await expect(sentence(page)).toContainText(words);
}

test('a hint says where to look, and then why', async ({ page }) => {
  await page.goto(EASY.link);
  await expectHint(page, 'Look at column c', 'The only free square of column c is c4');
  await expectSquares(page, 'queen', '');
  await button(page, 'Do it').click();
  await expectSquares(page, 'queen', 'c4');

  await page.goto(MEDIUM.link);
  await expectHint(page, 'free squares of row 8', 'A queen on f3 would leave row 8 with no free');
  await expect(page.locator('.board .ray')).toHaveCount(2);

  await page.goto(HARD.link);
  await expectHint(page, 'a queen stood on c10', 'force f5 in column f, leaving column j');
  await expect(page.locator('.board .ghost')).toHaveCount(2);
  await expect(page.getByText('Shared, 10 × 10, hard')).toBeVisible();
});

test('hints mend mistakes first, and finish a hard puzzle', async ({ page }) => {
  await page.goto(HARD.link);
  await cell(page, 'b7').click({ button: 'right' });
  await clickAll(page, 'c10 d1');
  await expectHint(page, 'Look at row 1.', 'The queen on d6 attacks d1');
  await button(page, 'Do it').click();
  await expectHint(page, 'Look at row 10.', 'cannot be finished with a queen on c10');
  await button(page, 'Do it').click();
  await expectHint(page, 'Look at row 7.', 'Erase the cross');
  await finishByHints(page);
  await expectSquares(page, 'queen', HARD.rest);
});

test('classic help is true of the position', async ({ page }) => {
  // The solutions of size 4 are a2 b4 c1 d3 and a3 b1 c4 d2.
  await page.goto('#/play?n=4');
  await clickAll(page, 'a2');
  await page.getByLabel('Shade attacked squares').check();
  await expectSquares(page, 'attacked', 'a1 a3 a4 b1 b2 b3 c2 c4 d2');
  await expectVerdict(page, 'Yes, this can');
  await cell(page, 'b4').click({ button: 'right' });
  await expectVerdict(page, 'only by using a square that you have crossed out');
  await expectHint(page, 'Look at row 4', 'One goes through b4');
  await clickAll(page, 'd4');
  await expectVerdict(page, 'No.');
  await expectHint(page, 'Look at row 4', 'Lift d4, and the rest can');
  await clickAll(page, 'a2 a1 b2 c3');
  await finishByHints(page);

  await button(page, 'Play again').click();
  await clickAll(page, 'a3');
  await page.getByRole('link', { name: 'Watch the computer finish it' }).click();
  await expect(page).toHaveURL(/#\/watch\?n=4&q=a3/);
  await expect(sentence(page)).toContainText('Solved: the board holds 4 queens');
  await page.goBack();
  await expectSquares(page, 'queen', 'a3');
});

test('a board from a link may have many solutions or none, and spares the game in progress', async ({
  page,
}) => {
  await page.goto('./');
  await clickAll(page, 'd4');
  await page.goto('#/play?n=16&q=a1&b=b3');
  await finishByHints(page);
  expect((await squaresWith(page, 'queen')).split(' ')).toHaveLength(15);

  for (const clues of ['n=6&q=a1', 'n=8&q=a1.b2', 'n=8&q=c3&b=c3']) {
    await page.goto(`#/play?${clues}`);
    await expect(sentence(page)).toContainText('has no solution');
    await clickAll(page, 'e4');
    await button(page, 'Hint').click();
    await expect(sentence(page)).toContainText('has no solution');
  }
  await page.goto('#/play?n=99&q=z1');
  await expect(page.getByRole('alert')).toContainText('from 4 to 16');
  await expectSquares(page, 'queen', 'd4');
});
