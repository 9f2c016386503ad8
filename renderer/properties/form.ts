import { createContext, onDestroy } from 'svelte';
import { type Field, setting } from '#core/data/forms/field';
import type { ValueEdit } from '#core/data/sjson/apply-edits';
import type { Fault } from '#core/data/sjson/fault';
import type { Json, ValuePath } from '#core/data/sjson/tree';
import type { Severity } from '#core/problems/entry';
import { toast } from '../ui/toasts.svelte';

/** What a form's fields share. */
export interface FormHost {
  readonly faults: readonly Fault[];
  /** Whether keys that the type lacks are another program's business. */
  readonly foreign: boolean;
  /** A value that the user has asked to see. */
  readonly sought?: string;
  /** A draft follows a drag or a keystroke. The edit that ends it is not one. */
  apply(edits: ValueEdit[], how?: 'draft'): void;
  /** Goes back to how things were before the drafts. */
  dropDrafts(): void;
  /** Whether a file's form is still on show. If so, a field that goes has gone from the file. */
  isOpen?(): boolean;
  markOf?(field: Field): FieldBadge | undefined;
}

/** A badge beside a field's label. */
export interface FieldBadge {
  label: string;
  description: string;
}

export interface Remark {
  severity: Severity;
  message: string;
}

export const [getForm, setForm] = createContext<FormHost>();

/** How a control has its row show what is wrong with the text being typed. */
export const [getRemarker, setRemarker] = createContext<(remark: Remark | undefined) => void>();

/**
 * Call it while a field initialises. A box or a menu can outlast its field, when another program removes the value,
 * and by then its path leads to some other value.
 */
export function refuseEditsOnceGone(): void {
  const form = getForm();
  let isGone = false;
  onDestroy(() => (isGone = true));
  const apply: FormHost['apply'] = (edits, how) => {
    if (isGone && form.isOpen?.())
      toast('That value is no longer in the file, so your edit is not saved.', { tone: 'error' });
    else form.apply(edits, how);
  };
  setForm(Object.assign(Object.create(form) as FormHost, { apply }));
}

/** Call it while a control initialises. */
export function writer(): (field: Field, value: Json, how?: 'draft') => void {
  const form = getForm();
  return (field, value, how) => form.apply(setting(field, value), how);
}

export const isAtOrBelow = (path: ValuePath, ancestor: ValuePath): boolean =>
  ancestor.every((step, index) => path[index] === step);

export const newId = (): string => crypto.randomUUID();

/** The name that a control has for a screen reader: "Offset X" for one of a vector's numbers. */
export const spokenName = (field: Field): string =>
  field.label.length === 1 && field.parent ? `${field.parent.label} ${field.label}` : field.label;
