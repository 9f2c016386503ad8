import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import type { CameraRig } from './camera-rig';

const TURN_RADIANS = Math.PI / 24;
const PAN_PIXELS = 24;
const ZOOM_FACTOR = 0.85;

const ARROWS = new Map([
  ['ArrowLeft', [1, 0]],
  ['ArrowRight', [-1, 0]],
  ['ArrowUp', [0, 1]],
  ['ArrowDown', [0, -1]],
] as [string, [number, number]][]);

/** Lets the pointer and the keyboard move a rig from an element. Returns a function that lets go. */
export function attachOrbit(element: HTMLElement, rig: CameraRig, moved: () => void): () => void {
  const controls = new OrbitControls(rig.eye);
  controls.target = rig.target;
  controls.minDistance = 2;
  controls.maxDistance = 50_000;
  controls.update();
  controls.connect(element);
  controls.addEventListener('change', moved);

  function handleKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS.get(event.key);
    if (arrow && event.shiftKey) {
      controls.pan(arrow[0] * PAN_PIXELS, arrow[1] * PAN_PIXELS);
    } else if (arrow) {
      controls.rotateLeft(arrow[0] * TURN_RADIANS);
      controls.rotateUp(arrow[1] * TURN_RADIANS);
    } else if (event.key === '+' || event.key === '=') {
      controls.dollyIn(ZOOM_FACTOR);
    } else if (event.key === '-') {
      controls.dollyOut(ZOOM_FACTOR);
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  element.addEventListener('keydown', handleKey);
  return () => {
    element.removeEventListener('keydown', handleKey);
    controls.dispose();
  };
}
