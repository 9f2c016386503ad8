import { clean } from '#core/model/names';
import type { Preview } from '#core/views/preview';
import type { Easel } from '../viewport/capture/easel';
import type { Film, Onlooker } from '../viewport/capture/film';
import { pngOf } from '../viewport/capture/picture';
import { formatOf, type Shot } from './choices';
import { groundOf } from './ground';
import { setUpShoot } from './shoot';

/** A model's picture, named after the model and what it does. */
export async function renderPicture(easel: Easel, preview: Preview, shot: Shot, onlooker: Onlooker): Promise<File> {
  const shoot = await setUpShoot(easel, preview, shot, onlooker.signal);
  try {
    const { turns, animation } = shoot.storyboard;
    const doing = turns ? 'turntable' : shot.motion === 'animation' && animation?.name;
    const name = clean([preview.source.id, doing].filter(Boolean).join('-'));
    const encoded = await encode(shoot, shot, onlooker);
    onlooker.signal.throwIfAborted();
    return new File([encoded], `${name}.${formatOf(shot)}`, { type: encoded.type });
  } finally {
    shoot.dispose();
  }
}

/** Each library loads only when it is wanted. */
async function encode(film: Film, shot: Shot, onlooker: Onlooker): Promise<Blob> {
  switch (formatOf(shot)) {
    case 'mp4':
      return (await import('../viewport/capture/clip')).clipOf(film, onlooker);
    case 'gif':
      return (await import('./gif')).gifOf(film, groundOf(shot), onlooker);
    case 'png':
      film.draw(0);
      return pngOf(film.canvas);
  }
}
