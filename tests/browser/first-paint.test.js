// What a visitor sees with no JavaScript: the stylesheet, and the server's gradient.
/* global hero */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { scenes } from '../../scripts/native/catalogue.ts';
import { ENTRY, meanColor, open, pack, packageFolder, pixel } from './harness.js';
import { assertNear, openHero, setAttributes, sized } from './support/element.js';

pack();
const { exports } = JSON.parse(readFileSync(join(packageFolder, 'package.json'), 'utf8'));
const { heroStyle, heroStyleObject } = await import(pathToFileURL(join(packageFolder, exports['./server'].default)));
const SHEET = `<link rel="stylesheet" href="/node_modules/hero-shader/${exports['./style.css']}">`;
const unscripted = { script: false, head: SHEET, routes: { '/street.jpg': { file: 'docs/gallery/hero.jpg' } } };

function luminance(color) {
  const [red, green, blue] = color.map((level) => ((level / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test('the stylesheet gives a ground on which the text can be read', async (t) => {
  const page = await open(t, '<hero-shader></hero-shader>', unscripted);
  async function groundWith(attributes) {
    await page.evaluate(
      (markup) => void (document.body.innerHTML = markup),
      `<hero-shader ${attributes}></hero-shader>`,
    );
    return pixel(await page.picture('hero-shader'), 200, 80);
  }
  const againstWhite = (ground) => 1.05 / (luminance(ground) + 0.05);
  const againstBlack = (ground) => (luminance(ground) + 0.05) / 0.05;
  for (const color of ['teal', '#ffd60a', '#635bff', 'red', 'lime', 'white', 'black', 'nonsense']) {
    const either = await groundWith(`color="${color}"`);
    assert.ok(Math.min(againstWhite(either), againstBlack(either)) > 4.4, `${color}: ${either}`);
    assert.ok(againstWhite(await groundWith(`scheme="dark" color="${color}"`)) > 12, color);
    assert.ok(againstBlack(await groundWith(`scheme="light" color="${color}"`)) > 12, color);
  }
  const [red, green, blue] = await groundWith('scene="silk" color="red"');
  assert.ok(red > green + 60 && red > blue + 60);
});

test('the stylesheet lays a slotted image out as the element will', async (t) => {
  const body = '<hero-shader paused><img slot="image" src="/street.jpg" alt=""><h1>Work</h1></hero-shader><p>More</p>';
  const page = await open(t, body, unscripted);
  const layout = () =>
    page.$$eval('body *', (parts) =>
      parts.map((part) => Object.values(part.getBoundingClientRect().toJSON()).map(Math.round)),
    );
  const before = await layout();
  await page.evaluate((entry) => void import(entry), ENTRY);
  assert.equal(await page.ready(), true);
  assert.deepEqual(await layout(), before);
});

test("the server's gradient", async (t) => {
  await t.test('has the palette that the page has, in every scene', async (t) => {
    const page = await openHero(t, `<hero-shader paused ${sized(16, 9)}></hero-shader>`, { manualFrames: true });
    const looks = [
      { color: 'rebeccapurple' },
      { color: 'oklch(0.8 0.12 90)', scheme: 'light' },
      { colors: 'navy, 0f8 coral' },
    ];
    for (const [index, { name, presets }] of scenes.filter(({ paints }) => paints).entries()) {
      const look = { scene: name, preset: presets[0], color: null, colors: null, scheme: null, ...looks[index % 4] };
      await setAttributes(page, look);
      const palette = await page.evaluate(() => hero.palette);
      const style = await heroStyle(look);
      assert.ok(
        palette.some((stop) => style.includes(stop)),
        `${JSON.stringify(look)}: ${palette} in ${style}`,
      );
    }
  });

  await t.test('resembles the first frame, and goes when the element is there', async (t) => {
    const attributes = 'scene="mesh" color="#e5484d" edge="fade" paused';
    const style = await heroStyle(`<hero-shader ${attributes}></hero-shader>`);
    const page = await open(t, `<hero-shader ${attributes} style="${style}"></hero-shader>`, unscripted);
    const served = await page.picture('hero-shader');
    await page.evaluate((entry) => void import(entry), ENTRY);
    assert.equal(await page.ready(), true);
    assertNear(pixel(await page.picture('hero-shader'), 200, 170), [255, 255, 255], 6);
    await page.$eval('hero-shader', (hero) => hero.removeAttribute('edge'));
    await page.ready();
    assertNear(meanColor(served), meanColor(await page.picture('hero-shader')), 40);
  });

  await t.test("is the bottom layer's, in the tag's colours", async () => {
    const expected = await heroStyle({ scene: 'silk', color: 'teal' });
    const layers = [
      { scene: 'orb', hidden: true },
      { effects: 'blur' },
      { scene: 'silk' },
      { scene: 'dots', color: 'red' },
    ];
    assert.equal(await heroStyle({ color: 'teal', layers }), expected);
    const photograph = '<hero-layer><img slot="image" src="a.jpg"></hero-layer>';
    assert.equal(
      await heroStyle(`<hero-shader color="teal"><hero-layer scene="silk"></hero-layer>${photograph}`),
      expected,
    );
    assert.match(await heroStyle(`<hero-shader>${photograph}</hero-shader>`), /served:none/);
  });

  await t.test('follows a variable, and lets no other text through', async () => {
    assert.match(await heroStyle({ scene: 'silk', color: 'var(--brand, teal)' }), /var\(--brand, teal\)/);
    const plain = await heroStyleObject({ scene: 'silk' });
    for (const text of [
      'red;position:fixed',
      '"><script>',
      'var(--a);x:var(--b)',
      'url(/a)',
      '__proto__',
      'x'.repeat(5000),
    ]) {
      const given = Object.fromEntries(
        ['color', 'colors', 'preset', 'composition', 'scheme'].map((name) => [name, text]),
      );
      assert.deepEqual(await heroStyleObject({ scene: 'silk', ...given }), plain, text);
    }
    await assert.rejects(heroStyle('<div></div>'), /no <hero-shader> tag/);
  });
});
