import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openDrawn, openShader, script, showing, storing, tag, texel } from './support/user-shader.js';

const GOOD = showing('1, 2, 3');
const BAD = 'float broken = missing;';
const json = (...renderpass) => JSON.stringify({ renderpass });
const read = { type: 'buffer', id: 258, channel: 0 };
const withBuffer = (common, buffer) =>
  json(
    { type: 'image', code: showing(`${texel(0)}.r`), inputs: [read] },
    { type: 'common', code: common },
    { type: 'buffer', code: `${buffer}\n${storing('1')}`, outputs: [read] },
  );

/** Makes a change that must raise one error and leave the picture alone. */
async function errorFrom(page, properties) {
  const before = (await page.errors()).length;
  await page.assign(properties);
  const errors = (await page.errors()).slice(before);
  assert.equal(errors.length, 1, JSON.stringify(errors));
  assert.deepEqual(await page.at(), [1, 2, 3]);
  return errors[0];
}

test("a compile error gives the user's pass and line, and the last good picture stays", async (t) => {
  const page = await openDrawn(t, tag('src="/good.frag"'), { routes: { '/good.frag': GOOD } });
  for (const [name, source, pass, line] of [
    ['Shadertoy', `\n\n${BAD}\n${GOOD}`, 'image', 3],
    [
      'CRLF, comments and continuations',
      `/* é\r\n*/\r\n#define A \\\r\n 1\r\n// a \\\r\n b\r\n${BAD}\r\n${GOOD}`,
      'image',
      7,
    ],
    [
      '1.00',
      '#version 100\n#extension GL_OES_standard_derivatives : enable\nvoid main() {\ngl_FragColor = missing; }',
      'image',
      4,
    ],
    ['3.00', `\n#version 300 es\nout vec4 o;\n\n${BAD}\nvoid main() {}`, 'image', 5],
    ['a buffer', withBuffer('\n\n\n\n', `\n${BAD}`), 'buffer-b', 2],
    ['Common', withBuffer(`\n\n\n${BAD}`, ''), 'common', 4],
    ['a brace in Common', withBuffer('void f() {\n  int a;\n\n', ''), 'common', 2],
    ['a chat', `Here it is:\n\n\`\`\`glsl\n${BAD}\n${GOOD}\n\`\`\`\nEnjoy!`, 'image', 4],
    ['a scene', `// @scene 1\n\n// @pass a\n${GOOD}\n// @pass image\n${BAD}\n${GOOD}`, 'image', 6],
  ]) {
    await t.test(name, async () => {
      const error = await errorFrom(page, { source });
      assert.deepEqual([error.code, error.pass, error.line], ['compile', pass, line]);
      assert.match(error.message, /missing/);
    });
  }
  await page.assign({ source: showing('4, 5, 6') });
  assert.deepEqual(await page.at(), [4, 5, 6]);
});

test('code from a chat or a blog runs', async (t) => {
  const page = await openDrawn(t, tag('', script(GOOD)));
  const fenced = (language, code) => `\`\`\`${language}\n${code}\n\`\`\`\n`;
  for (const [index, wrap] of [
    (code) => `Here’s a shader (see https://example.com):\r\n\r\n${fenced('glsl', code)}It’s that easy.`,
    (code) => `${fenced('', code)}Use it so:\n${fenced('html', '<hero-shader src="main.frag">')}`,
    (code) => `${code}\n\`\`\``,
    (code) => `/*\n${fenced('', 'void main() is not here')}*/\n${code}`,
    (code) => `uniform float uA; // @param −1..1 = 0 “Amount”\n${code.replace('vec4(', '\u2003uA – −vec4(')}`,
  ].entries()) {
    await page.assign({ source: wrap(showing(`${index}, 8, 9`)) });
    assert.deepEqual([await page.errors(), await page.at()], [[], [index, 8, 9]]);
  }
});

test('editing an inline script recompiles it', async (t) => {
  const page = await openDrawn(t, tag('', script(GOOD)));
  const edit = async (code) => {
    await page.evaluate((code) => void (document.querySelector('hero-shader script').firstChild.data = code), code);
    await page.ready();
  };
  await edit(`\n${BAD}\n${GOOD}`);
  assert.deepEqual(
    (await page.errors()).map(({ pass, line }) => [pass, line]),
    [['image', 2]],
  );
  assert.deepEqual(await page.at(), [1, 2, 3]);
  await edit(showing('4, 5, 6'));
  assert.deepEqual(await page.at(), [4, 5, 6]);
});

test('what is no shader, or past a limit, is refused with its cause', async (t) => {
  const uniforms = Array.from({ length: 257 }, (_, i) => `uniform float u${i}x;\n`).join('');
  const cases = {
    '/gone.frag': [{ status: 404, body: 'no' }, /404/],
    '/page.frag': ['\n<!doctype html><title>Home</title>', /HTML/],
    '/photo.jpg': [{ type: 'image/jpeg', body: 'JFIF' }, /goes in image/],
    '/empty.frag': ['', /mainImage/],
    '/huge.frag': [GOOD.padEnd((4 << 20) + 1), /4 MB/],
    '/many.frag': [uniforms + GOOD, /256/],
    '/deep.json': ['['.repeat(100_000), /64/],
    '/cut.json': ['{\n"renderpass": [', /line 2/],
    '/private.json': ['{"Error": "Shader not found"}', /Shader not found/],
    '/lidar.json': [json({ code: showing(`${texel(0)}.r`), inputs: [{ ctype: 'lidar', channel: 0 }] }), /lidar/],
  };
  const routes = Object.fromEntries(Object.entries(cases).map(([path, [body]]) => [path, body]));
  const page = await openDrawn(t, tag('src="/good.frag"'), { routes: { ...routes, '/good.frag': GOOD } });
  for (const [src, [, cause]] of Object.entries(cases)) {
    await t.test(src, async () => assert.match((await errorFrom(page, { src })).message, cause));
  }
  assert.equal((await errorFrom(page, { source: 'é'.repeat((2 << 20) + 1) })).code, 'too-large');
});

test('a misspelt pass lists the right ones', async (t) => {
  const page = await openShader(t, tag('', script(GOOD, 'data-pass="buffer-e"')));
  assert.equal(await page.ready(), false);
  assert.match((await page.errors())[0].message, /buffer-e.*buffer-a/);
});

test('the JSON importer is fetched only for JSON', async (t) => {
  const page = await openDrawn(t, tag('', script(GOOD)));
  const scripts = () =>
    page.evaluate(() => performance.getEntriesByType('resource').filter(({ name }) => name.includes('/dist/')).length);
  const before = await scripts();
  await page.assign({ source: json({ code: showing('4, 5, 6') }) });
  assert.deepEqual(await page.at(), [4, 5, 6]);
  assert.equal(await scripts(), before + 1);
});

test('a fault in the annotations of an effect names its file, its attribute and its line', async (t) => {
  const routes = { '/odd.glsl': '// @effect 2\n// @pass image\nuniform float uA; // @param up..down\nvoid main() {}' };
  const page = await openShader(t, tag('effects="/odd.glsl"', script(GOOD)), { routes });
  await page.ready();
  const [{ code, attribute, line, message }] = await page.errors();
  assert.deepEqual([code, attribute, line], ['invalid-scene', 'effects', 3]);
  assert.match(message, /^\/odd\.glsl: Line 3 /);
});
