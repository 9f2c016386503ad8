// The keys of an `editor` block that name a field: an Animation control's `of`, and a collection's `titleField`.
import { isModelPath } from '../../files/paths';
import { quote } from '../../problems/wording';
import type { Declaration } from './declaration';
import { allOf } from './properties';
import { suggestion } from './suggest';
import { ANY, type Type, type TypeOf, fieldOf } from './type';
import type { Written } from './type-file';

const CONTROL_KEYS = ['control', 'displayType'];

export function isAnimationName({ kind, editor }: Type): boolean {
  if (kind !== 'string') return false;
  const control = fieldOf(editor, 'control') ?? fieldOf(editor, 'displayType');
  return typeof control === 'string' && /^(adskproperty)?animation$/i.test(control);
}

/** For an animation's name: the field that holds its model, in the nearest struct round it. */
export function modelFieldOf(type: Type): string | undefined {
  const of = isAnimationName(type) ? fieldOf(type.editor, 'of') : undefined;
  return typeof of === 'string' ? of : undefined;
}

/** Reports to the type's file. All the types that it holds must be compiled. */
export function checkFieldNames(type: Type, declarationOf: (type: Type) => Declaration | undefined): void {
  const hint = (of: Type, key: string): Written | undefined => {
    const declaration = declarationOf(of);
    return (
      declaration &&
      allOf(declaration, 'editor')
        .flatMap((editor) => editor.child(key) ?? [])
        .at(-1)
    );
  };
  const title = hint(type, 'titleField');
  if (title) checkTitleField(title, type);
  if (type.kind !== 'struct') return;
  for (const [name, field] of type.fields) {
    for (const held of heldDirectly(field)) {
      if (!isAnimationName(held)) continue;
      const of = hint(held, 'of');
      if (of) checkModelField(of, name, type);
      else
        CONTROL_KEYS.map((key) => hint(held, key))
          .find(Boolean)
          ?.fail(
            `${quote(name)} names an animation, but does not say of which model.`,
            `Beside the control, name the field that holds it: of = ${quote(modelFields(type)[0] ?? 'model')}.`,
          );
    }
  }
}

function checkModelField(of: Written, name: string, struct: TypeOf<'struct'>): void {
  const wanted = of.text();
  if (wanted === undefined) return;
  const sibling = struct.fields.get(wanted);
  // A field whose own type is wrong has its fault already.
  if (sibling && (holdsModel(sibling) || sibling === ANY)) return;
  const models = modelFields(struct);
  const cause = sibling ? 'that is not a :resource that takes a model' : 'there is no such field beside it';
  of.fail(
    `${quote(name)} takes its animations from ${quote(wanted)}, but ${cause}.`,
    models.length > 0 ? suggestion(wanted, models) : `Make ${quote(wanted)} a :resource with extension = "bbmodel".`,
  );
}

const holdsModel = (type: Type): boolean =>
  type.kind === 'resource' && (type.extensions.length === 0 || type.extensions.some((end) => isModelPath(`.${end}`)));

const modelFields = ({ fields }: TypeOf<'struct'>): string[] =>
  [...fields].flatMap(([name, field]) => (holdsModel(field) ? name : []));

/** A field's type, and those that it holds with no struct between. */
function heldDirectly(field: Type): Set<Type> {
  const held = new Set([field]);
  for (const type of held) {
    if (type.kind === 'switch') for (const chosen of type.cases.values()) held.add(chosen);
    else if ('value' in type) held.add(type.value);
    if (type.kind === 'dict') held.add(type.key);
  }
  return held;
}

function checkTitleField(title: Written, type: Type): void {
  const name = title.text();
  if (name === undefined) return;
  const warn = (message: string, fix: string): undefined => title.fail(message, fix, { severity: 'warning' });
  if (type.kind !== 'array' && type.kind !== 'dict')
    return warn('Only an array or a dict has rows for titleField to title.', 'Move it to the list’s own editor block.');
  const forms = formsOf(type.value);
  if (forms.includes(ANY)) return;
  const fields = forms.flatMap((form) => (form.kind === 'struct' ? [...form.fields] : []));
  const titles = new Set(fields.flatMap(([key, field]) => (canTitle(field) ? key : [])));
  const selectors = forms.map((form) => (form.kind === 'interface' ? form.key : form.kind === 'switch' && form.of));
  if (titles.has(name) || selectors.includes(name)) return;
  const cause = fields.some(([key]) => key === name) ? 'that holds several values' : 'they have no such field';
  warn(`The rows are to be titled by ${quote(name)}, but ${cause}.`, suggestion(name, titles));
}

const canTitle = ({ kind }: Type): boolean => !['array', 'set', 'dict', 'struct', 'interface'].includes(kind);

/** Every type that a value of this one can turn out to have. */
function formsOf(declared: Type): Type[] {
  const forms = new Set([declared]);
  for (const type of forms) {
    if (type.kind === 'switch') for (const chosen of type.cases.values()) forms.add(chosen);
    if (type.kind === 'interface') for (const implementer of type.implementers()) forms.add(implementer.type);
  }
  return [...forms];
}
