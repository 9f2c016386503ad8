import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseSjson } from '#core/data/sjson/parse';
import { jsonOf } from '#core/data/sjson/tree';
import { resourceValue } from '#core/data/types/resource';
import { editing } from './editing';

const itemText = (id) => `  // above ${id}
  {
    mine = 0
    theirs = 0 /* of ${id} */
    body = { $resource_name = "none" /* inside ${id} */ $resource_type = "png" }
    id = ${id}
  } // beside ${id}
`;
const itemsIn = (text) => jsonOf(parseSjson(text).root).items;
const notesIn = (text) => [...text.matchAll(/\/\/ note (\d+)\n/g)].map(([, note]) => Number(note)).sort();

/** Acts as the user and as another program, and keeps its own record of what each has written. */
class Session {
  theirs = { 1: 0, 2: 0 };
  mine = { values: {}, bodies: {}, notes: [] };
  earlier = [];
  fresh = 10;

  constructor(studio, tally) {
    Object.assign(this, studio, { tally });
  }

  pathOf = (id, ...rest) => ['items', itemsIn(this.document.text).findIndex((item) => item.id === id), ...rest];
  shownItem = (pick) => itemsIn(this.document.text).at(pick % itemsIn(this.document.text).length).id;
  setting = (id, key, value) => [{ action: 'set', path: this.pathOf(id, key), value }];

  async writeOutside({ pick, inserts, isNoticed }) {
    const ids = Object.keys(this.theirs);
    const [id, value] = [ids[pick % ids.length], this.fresh++];
    const text = this.read();
    if (inserts) this.write(text.replace(`  // above ${id}\n`, (line) => itemText(value) + line));
    else this.write(text.replace(new RegExp(`\\d+(?= /\\* of ${id} )`), value));
    Object.assign(this.theirs, inserts ? { [value]: 0 } : { [id]: value });
    if (isNoticed) await this.notice();
  }

  /** The edit is either in the file or, if it clashed, on show with a question. Then the user gives it up. */
  async saved(change) {
    const made = this.document.text;
    await this.settle();
    this.tally[this.document.needsAnswer ? 'asked' : 'saved']++;
    if (this.document.needsAnswer) {
      expect(this.document.text).toBe(made);
      this.document.resolve('theirs');
      this.earlier = [];
      return this.settle();
    }
    this.earlier.push(structuredClone(this.mine));
    change?.(this.mine);
  }

  async typeInForm({ pick, meanwhile, escapes }) {
    const [id, value] = [this.shownItem(pick), this.fresh++];
    this.form.apply(this.setting(id, 'mine', -1), 'draft');
    await this.settle();
    if (meanwhile) await this.writeOutside(meanwhile);
    this.form.apply(this.setting(id, 'mine', value), 'draft');
    if (escapes) return this.form.dropDrafts();
    this.form.apply(this.setting(id, 'mine', value));
    await this.saved(({ values }) => (values[id] = value));
    expect(this.mine.values[id]).toBe(value);
  }

  async chooseFile({ pick }) {
    const [id, name] = [this.shownItem(pick), `file${this.fresh++}`];
    this.form.apply(this.setting(id, 'body', resourceValue(`${name}.png`, 'png')));
    await this.saved(({ bodies }) => (bodies[id] = name));
  }

  async move({ pick }) {
    this.form.apply([{ action: 'swapWithNext', path: ['items', pick % (itemsIn(this.document.text).length - 1)] }]);
    await this.saved();
  }

  async typeInText({ pick, meanwhile }) {
    const note = this.fresh++;
    this.type(this.document.text.indexOf(`    id = ${this.shownItem(pick)}\n`), `    // note ${note}\n`);
    await this.settle();
    if (meanwhile) await this.writeOutside(meanwhile);
    this.document.save();
    await this.saved(({ notes }) => notes.push(note));
  }

  async undoInText() {
    if (!this.undoTyping()) return;
    this.tally.undone++;
    const left = notesIn(this.document.text);
    const takenBack = this.mine.notes.filter((note) => !left.includes(note));
    expect(takenBack).toHaveLength(1);
    this.document.save();
    await this.saved(({ notes }) => notes.splice(notes.indexOf(takenBack[0]), 1));
  }

  async undoSave() {
    if (this.earlier.length === 0) return;
    const before = this.read();
    this.document.undo();
    await this.settle();
    if (this.read() === before) return void (this.earlier = []);
    this.tally.undone++;
    this.mine = this.earlier.pop();
  }

  check() {
    const text = this.read();
    const { values, bodies, notes } = this.mine;
    const found = itemsIn(text).map(({ id, mine, theirs, body }) => [id, mine, theirs, body.$resource_name]);
    const wanted = Object.entries(this.theirs).map(([id, value]) => [
      +id,
      values[id] ?? 0,
      value,
      bodies[id] ?? 'none',
    ]);
    expect(found.sort(([a], [b]) => a - b)).toEqual(wanted);
    expect(notesIn(text)).toEqual(notes.toSorted());
    const comments = text.match(/(above|of|inside|beside) \d+/g);
    expect(comments).toEqual(
      itemsIn(text).flatMap(({ id }) => ['above', 'of', 'inside', 'beside'].map((word) => `${word} ${id}`)),
    );
    expect(this.document.isUnsaved).toBe(false);
  }
}

test('form edits, text edits, undo and outside writes in any order lose no edit and no comment', async () => {
  const outside = { pick: fc.nat(), inserts: fc.boolean(), isNoticed: fc.boolean() };
  const step = fc.record({
    action: fc.constantFrom('writeOutside', 'typeInForm', 'chooseFile', 'move', 'typeInText', 'undoInText', 'undoSave'),
    ...outside,
    meanwhile: fc.option(fc.record(outside), { freq: 2 }),
    escapes: fc.boolean(),
  });
  const tally = { saved: 0, undone: 0, asked: 0 };
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 30, size: 'max' }), async (steps) => {
      const session = new Session(await editing(`items = [\n${itemText(1)}${itemText(2)}]\n`), tally);
      for (const each of steps) {
        await session[each.action](each);
        await session.settle();
        session.check();
      }
    }),
    { numRuns: 40 },
  );
  // Asking about everything, or undoing nothing, would lose nothing either.
  expect(tally.asked).toBeLessThan(tally.saved / 10);
  expect(tally.undone).toBeGreaterThan(20);
});
