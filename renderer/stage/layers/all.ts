import { particlesLayer } from '../../particles/layer';
import type { LayerFactory } from '../../player/pane-context';
import { ghostLayer } from './ghost';
import { modelLayer } from './model';
import { chainsLayer, markersLayer } from './points';
import { selectionLayer } from './selection';
import { figureLayer, hitboxLayer } from './size';
import { locatorsLayer, pivotsLayer } from './skeleton';

/** All that a pane can draw of a model. Each decides for itself whether it is wanted. */
export const LAYERS: readonly LayerFactory[] = [
  modelLayer,
  ghostLayer,
  particlesLayer,
  figureLayer,
  hitboxLayer,
  pivotsLayer,
  locatorsLayer,
  chainsLayer,
  markersLayer,
  selectionLayer,
];
