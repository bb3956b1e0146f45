// The code to paste into a page, for each kind of page.
import { headingStyles, styleText, type Heading, type Style } from './heading.ts';

export type Target = 'html' | 'cms' | 'react' | 'vue' | 'svelte' | 'astro';

export interface Tag {
  attributes: Record<string, string>;
  heading?: Heading;
}

const LINE_WIDTH = 76;
/** The playground's frame gives the hero the same share. */
const HEIGHT = '90svh';
export const SINGLE_SCRIPT = 'hero-shader-all.js';

/** Braces too, as the frameworks would evaluate what is between them. */
export function escapeHtml(text: string): string {
  const named: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
  return text.replace(/[&<>"{}]/g, (character) => named[character] ?? `&#${character.charCodeAt(0)};`);
}

/** A page that declares no encoding is not read as UTF-8. */
const inAscii = (markup: string): string =>
  markup.replace(/\P{ASCII}/gu, (character) => `&#${character.codePointAt(0)};`);

function styleAttribute(style: Style, target: Target): string {
  if (target !== 'react') return `style="${styleText(style)}"`;
  const camelCased = (name: string): string => name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  const rules = Object.entries(style).map(([name, value]) => `${camelCased(name)}: '${value}'`);
  return `style={{ ${rules.join(', ')} }}`;
}

export function writeElement({ attributes, heading }: Tag, target: Target): string {
  const styles = heading && headingStyles(heading);
  const written = Object.entries(attributes).map(([name, value]) => `${name}="${escapeHtml(value)}"`);
  if (styles) written.push(styleAttribute({ height: HEIGHT, ...styles.hero }, target));
  const oneLine = `<${['hero-shader', ...written].join(' ')}>`;
  const opening = oneLine.length <= LINE_WIDTH ? oneLine : `<hero-shader\n  ${written.join('\n  ')}\n>`;
  const words = escapeHtml(heading?.text ?? '');
  const child =
    styles &&
    words &&
    `<h1 ${styleAttribute(styles.heading, target)}>${target === 'html' ? inAscii(words) : words}</h1>`;
  // A CMS turns line breaks into <br> and <p>.
  if (target === 'cms') return `${oneLine}${child || ''}</hero-shader>`;
  return `${opening}${child ? `\n  ${child}\n` : ''}</hero-shader>`;
}

export function writeTag(tag: Tag, target: Target): string {
  const element = writeElement(tag, target);
  const indented = (spaces: number): string => element.replace(/^/gm, ' '.repeat(spaces));
  switch (target) {
    case 'html':
      return `<script defer src="dist/classic/hero-shader.js"></script>\n${element}`;
    case 'cms':
      return `<script defer src="/${SINGLE_SCRIPT}"></script>${element}`;
    case 'react':
      return `import 'hero-shader/react';\n\nexport function Hero() {\n  return (\n${indented(4)}\n  );\n}`;
    case 'vue':
      return `<!-- In the Vue plugin's compilerOptions: isCustomElement: (tag) => tag.startsWith('hero-') -->
<script setup>\nimport 'hero-shader/vue';\n</script>\n\n<template>\n${indented(2)}\n</template>`;
    case 'svelte':
      return `<script>\n  import 'hero-shader/svelte';\n</script>\n\n${element}`;
    case 'astro':
      return `${element}\n\n<script>\n  import 'hero-shader';\n</script>`;
  }
}
