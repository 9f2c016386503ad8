import { describeRefusal } from '../../pack/refusal';
import { CATALOGUE, type Code } from '../../problems/catalogue';
import { plural } from '../../problems/wording';
import {
  type AnimationDriftByTick,
  type Culprit,
  culpritLabel,
  culpritsByCause,
  type Drift,
  driftLevel,
  effectCauses,
  formatDrift,
  largestOfAll,
  PAIR_LABELS,
  PAIRS,
  worstEffectLabel,
} from '../drift';
import { type ComparedModel, type Comparison, countVisible, countVisibleEffects, tallyCauses } from '../totals';
import { driftGraph, sketchFigures } from './figures';
import { html, Markup } from './html';
import STYLE from './page.css?raw';

/** The models that drift most start unfolded. */
const UNFOLDED = 5;

/** One page with no scripts, which loads nothing. */
export function comparisonPage({ name, baked, models, unmeasured }: Comparison): string {
  const all = models.flatMap(({ animations }) => animations);
  const animated = models.filter(({ animations }) => animations.length > 0).sort((a, b) => driftOf(b) - driftOf(a));
  const still = models.length - animated.length;
  const page = html`<!doctype html>
    <html lang="en-GB">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>Drift in ${name}</title>
        ${new Markup(`<style>${STYLE}</style>`)}
      </head>
      <body>
        <main>
          <h1>Drift in ${name}</h1>
          <p class="lead">
            ${plural(all.length, 'animation')} in ${plural(animated.length, 'model')}, ${baked ? 'baked' : 'not baked'}.
            Drift is the farthest that any cube corner gets from where another view has it, in pixels.
            ${all.some(({ effectDrift }) => effectDrift) && 'For effects, it is the middle of the particles.'}
          </p>
          ${models.flatMap(({ file, refusals = [] }) => refusals.map((one) => html`<p><b>${file}:</b> ${describeRefusal(one)}</p>`))}
          ${all.length > 0 && totalsOf(all)} ${causesOf(all)} ${animated.length > 0 && html`<h2>Models</h2>`}
          ${animated.map((model, rank) => sectionOf(model, rank < UNFOLDED))}
          <footer>
            ${still > 0 && html`<p>Left out: ${plural(still, 'model')} without animations.</p>`}
            ${unmeasured.map(({ file, reason }) => html`<p>${file} was not measured. ${reason}</p>`)}
            <p>Diptych simulated these figures from the pack and the server’s rules. No game client was run.</p>
          </footer>
        </main>
      </body>
    </html>`;
  return `${page.text}\n`;
}

const driftOf = ({ animations }: ComparedModel): number => Math.max(...animations.map(largestOfAll));

function totalsOf(all: readonly AnimationDriftByTick[]): Markup {
  const cards = PAIRS.map((pair) => {
    const count = countVisible(all, pair);
    const measured = all.filter(({ drift }) => drift[pair] !== null).length;
    const withEffects = all.filter(({ effectDrift }) => typeof effectDrift?.[pair] === 'number').length;
    const percent = Math.round((100 * count) / Math.max(1, measured));
    return html`<li class="${pair}">
      <span>${PAIR_LABELS[pair]}</span>
      <strong>${percent}%</strong>
      <span class="bar"><span style="width: ${percent}%"></span></span>
      <small>${count} of ${measured} more than a pixel out</small>
      ${withEffects > 0 && html`<small>Effects: ${countVisibleEffects(all, pair)} of ${withEffects}</small>`}
    </li>`;
  });
  return html`<ul class="totals">
    ${cards}
  </ul>`;
}

function causesOf(all: readonly AnimationDriftByTick[]): Markup | false {
  const rows = tallyCauses(all).map(([code, count]) => {
    const { title, explanation, bakeable } = CATALOGUE[code];
    return html`<li id="${code}">
      <strong>${count}</strong>
      <div>
        <h3>${title} <code>${code}</code>${bakeable && html`<em>bakeable</em>`}</h3>
        <p>${explanation}</p>
      </div>
    </li>`;
  });
  return (
    rows.length > 0 &&
    html`<h2>Causes, by the animations that they affect</h2>
      <ul class="causes">
        ${rows}
      </ul>`
  );
}

function sectionOf(model: ComparedModel, unfolded: boolean): Markup {
  const { id, file, animations, sketch } = model;
  const pixels = driftOf(model);
  return html`<details ${unfolded && driftLevel(pixels) !== 'same' && 'open'}>
    <summary>
      <b>${id}</b><span>${file}</span><small>${plural(animations.length, 'animation')}</small>
      <mark class="${driftLevel(pixels)}">${formatDrift(pixels)} px</mark>
    </summary>
    ${
      sketch &&
      html`<div class="sketch">${sketchFigures(sketch)}</div>
        <p class="caption">${sketch.animation}, tick ${sketch.tick}. The bone that drifts most is in colour.</p>`
    }
    <div class="scrolls" tabindex="0">
      <table>
        <tr>
          <th>Animation</th>
          <th class="java">Java</th>
          <th class="bedrock">Bedrock</th>
          <th class="editions">Editions</th>
          <th>Over time</th>
          <th>Worst</th>
          <th>Causes</th>
        </tr>
        ${animations.map((animation) => html`${rowOf(animation)}${effectRowOf(animation)}`)}
      </table>
    </div>
  </details>`;
}

function rowOf(animation: AnimationDriftByTick): Markup {
  const { name, drift, ticks, worst } = animation;
  const blame = (culprit: Culprit): Markup =>
    html`<small class="culprit"><b>${formatDrift(culprit.pixels)} px</b> ${culpritLabel(culprit)}</small>`;
  const link = ([code, culprits]: [Code, Culprit[]]): Markup => html`${linkTo(code)}${culprits.map(blame)}`;
  return html`<tr>
    <td>${name}</td>
    ${figuresOf(drift)}
    <td>${driftGraph(drift, ticks)}</td>
    <td>${worst.bone !== null && html`${worst.bone} <small>tick&nbsp;${worst.tick}</small>`}</td>
    <td>${culpritsByCause(animation).map(link)}</td>
  </tr>`;
}

function effectRowOf(animation: AnimationDriftByTick): Markup | false {
  const { effectDrift, effectTicks, worstEffect } = animation;
  if (!effectDrift || !effectTicks) return false;
  return html`<tr class="effects">
    <td>effects</td>
    ${figuresOf(effectDrift)}
    <td>${driftGraph(effectDrift, effectTicks)}</td>
    <td>${worstEffect !== undefined && worstEffectLabel(worstEffect)}</td>
    <td>${effectCauses(animation).map(linkTo)}</td>
  </tr>`;
}

const figuresOf = (drift: Drift): Markup[] =>
  PAIRS.map((pair) => drift[pair]).map(
    (pixels) => html`<td class="${driftLevel(pixels ?? 0)}">${pixels === null ? '–' : formatDrift(pixels)}</td>`,
  );

const linkTo = (code: Code): Markup => html`<a href="#${code}">${CATALOGUE[code].title}</a>`;
