// No built-in shader uses a function or an operator where GLSL leaves it undefined.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { finish, looksOf, modules, requestFor } from '../../scripts/native/catalogue.ts';
import { testCard } from '../../scripts/native/test-card.ts';
import { describeMark, instrument } from './support/checked-glsl.js';
import { plainScene, renderer, sceneNamed } from './support/renderer.js';
import { extremesOf } from './support/values.js';

/** Odd, so that one pixel is at the very centre, where directions have no length. */
const SIZE = [97, 55];
const OUTSIDE_SRGB = ['color(srgb -0.3 1.3 0.5)', 'color(srgb 1.3 -0.3 -0.3)', 'color(srgb 0.5 -0.3 1.3)'];
const TOUCHES = [
  ...[{ tap: [0.5, 0.5] }, { tap: [0, 0] }, { tap: [1, 1] }, { picture: true }],
  ...[{ press: [0.5, 0.5] }, { move: [0.5, 0.5] }, { move: [0.9, 0.2] }, { picture: true }],
  ...[{ release: [0.9, 0.2] }, { step: 10, frames: 20 }],
];

/** Each undefined call that the requests reach, with the first that reaches it. */
async function faultsIn(requests) {
  const faults = new Map();
  for (const request of requests) {
    const actions = [...(request.actions ?? []), { picture: true }];
    const { marks, errors } = await renderer.run({ ...request, actions, instrument });
    const cause = `${JSON.stringify(request.attributes)} at ${request.size.join('×')}`;
    assert.deepEqual(errors, [], cause);
    for (const mark of marks) if (!faults.has(mark)) faults.set(mark, `${describeMark(mark)}, with ${cause}`);
  }
  return [...faults.values()].sort();
}

/** The same pictures from one element, which keeps the buffers that a setting does not touch. */
function asOneRequest(requests) {
  const actions = requests.flatMap(({ attributes, size, actions }, index) => {
    const removed = Object.keys(requests[index - 1]?.attributes ?? {}).map((name) => [name, null]);
    return [{ set: { ...Object.fromEntries(removed), ...attributes } }, { size }, ...actions, { picture: true }];
  });
  return { ...requests[0], actions };
}

/** Only a sweep that finds something is repeated request by request, to name the cause. */
async function assertDefined(module, parameters) {
  const requests = sweepOf(module, parameters);
  const withImages = module.textures.map((name) =>
    requestFor(module, SIZE, { attributes: { time: 3 }, images: { [name]: testCard }, actions: TOUCHES }),
  );
  const faults = await faultsIn([asOneRequest(requests), ...withImages]);
  if (faults.length === 0) return;
  const causes = await faultsIn([...requests, ...withImages]);
  assert.fail(`Undefined GLSL:\n${(causes.length > 0 ? causes : faults).join('\n')}`);
}

function sweepOf(module, parameters) {
  const request = (attributes, more, size = SIZE) =>
    requestFor(module, size, { ...more, attributes: { time: 3, ...attributes } });
  const all = (end) => Object.fromEntries(parameters.map((each) => [each.name, extremesOf(each).at(end)]));
  const colorNames = ['color', 'colors', ...parameters.filter(({ type }) => type === 'color').map(({ name }) => name)];
  return [
    ...looksOf(module).flatMap(([, look]) => [
      request({ ...look, time: 0 }),
      request({ ...look, time: 30 * 86400 }, {}, [45, 95]),
      request(look, {}, [321, 91]),
    ]),
    ...parameters.flatMap((each) => extremesOf(each).map((value) => request({ [each.name]: value }))),
    ...[all(0), all(-1), { colors: '#000' }, { colors: '#fff' }].map((attributes) => request(attributes)),
    ...colorNames.flatMap((name) => OUTSIDE_SRGB.map((color) => request({ [name]: color }))),
    request({}, { actions: TOUCHES }),
    request({ rain: 1, grain: 0.1, edge: 'painted' }, { actions: TOUCHES }),
  ];
}

for (const module of modules) {
  test(`${module.kind} ${module.name} stays within each function's domain`, async () => {
    await assertDefined(module, module.parameters);
  });
}

test("the finish stays within each function's domain", async () => {
  await assertDefined({ ...sceneNamed('rain'), presets: [] }, finish);
});

test('a planted fault is caught', async (t) => {
  const LEVEL = 'uniform float uLevel; // @param -1..1 = 0.5 "Level"';
  const caught = async (scene, level) => {
    const faults = await faultsIn([{ scene, size: [8, 8], attributes: { level } }]);
    return faults.map((fault) => fault.split(' ')[0]);
  };
  const assertCaught = async (scene, name, level) => {
    assert.deepEqual(await caught(scene, 0.5), []);
    assert.deepEqual(await caught(scene, level), [name]);
  };

  for (const [call, level] of [
    ['sqrt(uLevel)', -1],
    ['sqrt(vec3(1, 1, uLevel))', -1],
    ['inversesqrt(uLevel)', 0],
    ['pow(uLevel, 2.0)', -1],
    ['pow(0.0, uLevel)', 0],
    ['log(uLevel)', 0],
    ['log2(uLevel)', 0],
    ['asin(2.0 * uLevel)', 1],
    ['acos(2.0 * uLevel)', -1],
    ['smoothstep(0.0, uLevel, vUv.x)', 0],
    ['smoothstep(0.0, uLevel, vUv.xyx)', -1],
    ['normalize(vec3(uLevel))', 0],
    ['atan(uLevel, 0.0)', 0],
    ['acosh(1.0 + uLevel)', -1],
    ['atanh(uLevel)', 1],
    ['mod(vUv.xyx, uLevel)', 0],
    ['clamp(vUv.x, 0.0, uLevel)', -1],
    ['clamp(vUv.xyx, 0.0, uLevel)', -1],
    ['clamp(ivec3(1), ivec3(0), ivec3(1, 1, uLevel))', -1],
    ['inverse(mat3(uLevel))', 0],
    ['uvec3(1, -1, uLevel)', -1],
  ]) {
    await t.test(`in ${call}`, () => assertCaught(plainScene(`vec3(${call})`, LEVEL), call.split('(')[0], level));
  }

  // Each is sound at a level of 0.5 only if its operands are found whole, and no more than whole.
  for (const [statement, name, level] of [
    ['value = 1.0 / uLevel * 0.0', '/', 0],
    ['value = 1.0 / -vec2(1, uLevel).y + 0.5', '/', 0],
    ['value = (vUv / vec2(1, uLevel)).x', '/', 0],
    ['whole = 1 / int(2.0 * uLevel)', '/', 0],
    ['value /= uLevel - 1.0', '/=', 1],
    ['whole = 7 % int(2.0 * uLevel) - 1', '%', 0],
    ['whole = -9 + int(2.0 * uLevel) * -1 * -1 % 3', '%', -1],
    ['whole = int(uint(int(2.0 * uLevel) % 2))', '%', -1],
    ['whole %= 1 + int(uLevel)', '%=', -1],
    ['whole = 1 << 31 + int(uLevel)', '<<', 1],
    ['whole = 1 >> int(uLevel) | 64', '>>', -1],
    ['value = heroColors[5 + int(uLevel)].r', 'heroColors', 1],
  ]) {
    const work = `float work() { float value = 1.0; int whole = 1; ${statement}; return value + float(whole); }`;
    await t.test(`in ${statement}`, () => assertCaught(plainScene('vec3(work())', `${LEVEL}\n${work}`), name, level));
  }

  const hidden = (pass) => ({
    text: `// @scene 2\n${LEVEL}\n${pass}
// @pass image
uniform sampler2D uFirst; // @read first
out vec4 outColor;
void main() { outColor = min(texture(uFirst, vec2(0.9)), 0.0); }`,
  });

  await t.test('in one pixel of a buffer, which the picture does not show', async () => {
    const pass = `// @pass first
out vec4 outColor;
void main() { outColor = vec4(sqrt(gl_FragCoord.x + gl_FragCoord.y - 0.5 + uLevel)); }`;
    await assertCaught(hidden(pass), 'sqrt', -1);
  });

  await t.test('in a vertex shader, whose sprite is then not drawn', async () => {
    const pass = `// @pass first draw=sprites count=1
#if VERTEX
void main() { gl_Position = vec4(sqrt(uLevel)); }
#else
out vec4 outColor;
void main() { outColor = vec4(1); }
#endif`;
    await assertCaught(hidden(pass), 'sqrt', -1);
  });

  await t.test("at one end of a parameter's range, by the sweep itself", async () => {
    const module = { base: { scene: plainScene('vec3(sqrt(uLevel))', LEVEL) }, presets: [], textures: [] };
    await assert.rejects(assertDefined(module, [{ name: 'level', min: -1, max: 1 }]), /sqrt at .*"level":-1/);
  });

  await t.test('but not in a branch that is not taken', async () => {
    assert.deepEqual(await caught(plainScene('vec3(vUv.x > uLevel ? sqrt(vUv.x - uLevel) : 0.0)', LEVEL), 0.5), []);
  });
});
