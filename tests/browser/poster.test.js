// `npx hero-shader poster`, from the packed tarball.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import sharp from 'sharp';
import { findSite } from '../../web/node/find-site.ts';
import { decodePng, pixel, psnr } from './harness.js';
import { command, folder, save, usualEnv } from './support/command.js';
import { assertNear, FLAT, openHero, shader, snapshot } from './support/element.js';
import { serve } from './support/server.js';

const { start, run } = command('poster');

async function draw(...parameters) {
  assert.equal(await run([...parameters, '--out', 'new/a.png']), '');
  return decodePng(readFileSync(join(folder, 'new/a.png')));
}

const sheet = (href) => `<link rel="stylesheet" href="${href}">`;
const SMALL = ['--size', '16x16', '--ratio', '1'];

test('it writes the frame that the page shows', async (t) => {
  const tag = `<hero-shader scene='silk' color='teal' time='7' paused pixel-ratio='1'><h1 style='color: white'>Hi</h1>`;
  const written = await draw(tag, '--size', '400×171', '--ratio', '1');
  const page = await openHero(t, `${tag}</hero-shader>`);
  assert.ok(psnr(written, await snapshot(page, { width: 400, height: 171 })) > 35);
});

test('--with-text lays the heading on the picture, wherever the tag stands, and nothing beneath it', async () => {
  const tag = `<hero-shader style="margin: 20px; width: 100px; height: 50px; border-radius: 9px">${shader('0, 0, 1')}</hero-shader>`;
  const heading =
    '<h1 style="position: absolute; inset: 30px; margin: 0; width: 40px; height: 20px; background: #f008"></h1>';
  const written = await draw(
    `<body style="margin: 0; background: lime">${tag}${heading}`,
    '-s',
    '400x200',
    '--ratio',
    '2',
    '--with-text',
  );
  const places = [
    [5, 5],
    [38, 80],
    [42, 42],
    [198, 118],
    [202, 80],
    [100, 122],
  ];
  const [ground, veiled] = [
    [0, 0, 255],
    [136, 0, 119],
  ];
  assertNear(
    places.flatMap((place) => pixel(written, ...place)),
    [ground, ground, veiled, veiled, ground, ground].flat(),
    2,
  );
});

test("it draws a tag's layers", async () => {
  const layer = (place, color) => `<hero-layer style="${place}: 50%">${shader(color)}</hero-layer>`;
  const written = await draw(
    `<hero-shader>${layer('right', '1, 0, 0')}${layer('left', '0, 0, 1')}</hero-shader>`,
    ...SMALL,
  );
  assert.deepEqual(
    [pixel(written, 7, 8), pixel(written, 8, 8)],
    [
      [255, 0, 0],
      [0, 0, 255],
    ],
  );
});

test('it reads a page with its photograph, and writes JPEG and WebP', async () => {
  save({
    'la rue.jpg': readFileSync('docs/gallery/hero.jpg'),
    'index.html': '\uFEFF<hero-shader><img slot="image" src="la rue.jpg"></hero-shader>',
  });
  const photograph = await sharp(await sharp('docs/gallery/hero.jpg').resize(120, 90).toBuffer()).stats();
  for (const [file, format] of Object.entries({ 'b.JPG': 'jpeg', 'c.webp': 'webp' })) {
    assert.equal(await run(['index.html', '-o', file, '-s', '120x90', '--ratio', '2']), '');
    const written = sharp(join(folder, file));
    const { width, height, format: found } = await written.metadata();
    assert.deepEqual([width, height, found], [120, 90, format]);
    const means = ({ channels }) => channels.slice(0, 3).map(({ mean }) => mean);
    assertNear(means(await written.stats()), means(photograph), 5);
  }
});

test('a page in a subfolder has its stylesheets', async () => {
  save({
    'site/work/café 1.html': `${sheet('page.css')}${sheet('/green.css?v=2')}
      <hero-shader colors="rgb(var(--red) var(--green) var(--blue)), white">${FLAT}</hero-shader>`,
    'site/work/page.css': '@import "../page.css"; :root { --red: 200 }',
    'site/page.css': ':root { --blue: 50 }',
    'site/green.css': ':root { --green: 100 }',
  });
  assertNear(pixel(await draw('site/work/café 1.html', ...SMALL), 8, 8), [200, 100, 50], 1);
});

test("the site's top folder is the nearest that has the page's files, unless two differ", () => {
  save({
    'top/a.css': 'a {}',
    'top/b.css': '',
    'top/c.css': '',
    'top/sub/c.css': '',
    'top/sub/a.css': '@import "../b.css";',
  });
  const siteOf = (markup, root) => findSite(join(folder, 'top/sub/index.html'), markup, root);
  const [top, sub] = [
    { root: join(folder, 'top'), pagePath: '/sub/' },
    { root: join(folder, 'top/sub'), pagePath: '/' },
  ];
  for (const markup of [sheet('../b.css'), sheet('/b.css'), sheet('a.css'), `<base href="/">${sheet('b.css')}`]) {
    assert.deepEqual(siteOf(markup), top, markup);
  }
  for (const markup of [sheet('c.css'), sheet('/c.css'), '<a href="../b.css">']) {
    assert.deepEqual(siteOf(markup), sub, markup);
  }
  assert.throws(() => siteOf(sheet('/a.css')), /"\/a.css" may be .*sub.a.css or .*top.a.css.*--root/);
  assert.deepEqual(siteOf(sheet('/a.css'), top.root), top);
});

test('a larger poster is the same picture', async () => {
  // Red counts stripes of 100 CSS pixels. Green and blue say what the media query saw.
  const source = `uniform vec2 heroSize; uniform vec3 heroColors[6];
    void mainImage(out vec4 color, vec2 at) { color = vec4(floor(at.x / iResolution.x * heroSize.x / 100.0) / 16.0, heroColors[0].gb, 1); }`;
  save({
    'scale.html': `<style>:root { --a: lime } @media (width = 1200px) { :root { --a: blue } }</style>
      <hero-shader colors="var(--a), white"><script type="x-shader/x-fragment">${source}</script></hero-shader>`,
  });
  for (const width of [300, 2400]) {
    const picture = await draw('scale.html', '--size', `${width}x${width / 20}`);
    assertNear(pixel(picture, 0.87 * width, 4), [(255 * 10) / 16, 0, 255], 2, `at ${width}`);
  }
});

test('it names what is wrong, and writes nothing', async () => {
  const tag = `<hero-shader>${FLAT}</hero-shader>`;
  save({ 'imports.css': '@import "gone.css";', 'style.scss': '$brand: teal;' });
  for (const [parameters, cause, env] of [
    [['<hero-shader>'], /neither was found/, { PATH: folder, HOME: folder }],
    [['<hero-shader>', '--browser', process.execPath], /stopped before/],
    [['<hero-shader>', '--size', '9000x10'], /1 to 4096/],
    [['<hero-shader>', '--out', 'a.gif'], /\.png, \.jpg or \.webp/],
    [['<hero-shader', 'scene=silk>'], /in double quotes/],
    [['missing.html'], /neither a <hero-shader> tag nor a file/],
    [['<hero-shader scene="slik">', ...SMALL], /scene="slik" cannot be read/],
    [[sheet('style.scss') + tag, ...SMALL], /style.scss, which needs a build/],
    [
      [`${sheet('lost.css')}${sheet('imports.css')}<style>@import "away.css";</style>${tag}`, ...SMALL],
      /^(?=.*"lost.css")(?=.*"imports.css")(?=.*An @import)/s,
    ],
  ]) {
    assert.match(await run(parameters, env), cause);
  }
  assert.equal(existsSync(join(folder, 'poster.jpg')), false);
});

for (const signal of ['SIGINT', 'SIGTERM']) {
  test(`${signal} leaves no process and no file behind`, async (t) => {
    const asked = Promise.withResolvers();
    const slow = await serve({ '/slow.css': () => (asked.resolve(), new Promise(() => {})) });
    const temporary = mkdtempSync(join(tmpdir(), 'hero-'));
    t.after(() => (slow.close(), rmSync(temporary, { recursive: true })));
    const processes = () =>
      execFileSync('ps', ['-Aww', '-o', 'args'], { encoding: 'utf8' })
        .split('\n')
        .filter((line) => line.includes(temporary));

    const running = start([`${sheet(`${slow.origin}/slow.css`)}<hero-shader>`], { ...usualEnv, TMPDIR: temporary });
    await asked.promise;
    assert.ok(processes().length > 0 && readdirSync(temporary).length > 0);
    running.kill(signal);
    assert.deepEqual(await once(running, 'exit'), [null, signal]);
    assert.deepEqual([processes(), readdirSync(temporary)], [[], []]);
  });
}
