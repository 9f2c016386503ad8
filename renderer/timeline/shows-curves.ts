import { boolean } from 'valibot';
import { Preference } from '../ui/preference.svelte';

export const showsCurves = new Preference('timeline.curves', boolean(), false);
